import { type Mark, type Pupil, shareOf } from '../../core/report/pupils.js';
import type { ResultItem } from '../../core/results/result.js';
import { language, t } from '../../maker/language/translate.js';
import type { ReportState } from '../state.js';

const MARK_KEYS = {
  right: 'markRight',
  helped: 'markHelped',
  wrong: 'markWrong',
  untried: 'markUntried',
} as const;

export const nameOfMark = (mark: Mark): string => t(MARK_KEYS[mark]);

export const describeAnswer = (mark: Mark, item?: ResultItem): string =>
  nameOfMark(mark) + (item?.wrong.length ? `: ${item.wrong.join(', ')}` : '');

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const formatMoment = (at: number): string =>
  new Date(at).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short', calendar: 'gregory' });

/** By score, the lowest come first: they are the ones to help. */
export function inOrder(pupils: readonly Pupil[], order: ReportState['order']): Pupil[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const score = ({ counted }: Pupil): number => (order === 'score' ? shareOf(counted.result) : 0);
  return [...pupils].sort((a, b) => score(a) - score(b) || compare(a.name, b.name));
}
