import { tidy } from '../lists/text.js';
import type { Result, ResultItem } from '../results/result.js';
import type { Attempt } from './attempt.js';
import { nameKeys } from './names.js';
import { type Report, wordKey } from './reports.js';

export type Counted = 'first' | 'best' | 'latest';

/** `helped`: right after a mistake or a hint. */
export type Mark = 'right' | 'helped' | 'wrong' | 'untried';

export interface Pupil {
  readonly name: string;
  /** The earliest first. */
  readonly attempts: readonly Attempt[];
  readonly counted: Attempt;
  /** These two follow the order of the report's words. */
  readonly items: readonly (ResultItem | undefined)[];
  readonly marks: readonly Mark[];
}

export const shareOf = ({ score, total }: Result): number => (total ? score / total : 0);

export function markOf(item: ResultItem | undefined, { game, completed }: Result): Mark {
  if (!item) return 'untried';
  const { correct, attempts, hints, wrong } = item;
  if (!correct) return completed || attempts || hints || wrong.length ? 'wrong' : 'untried';
  // In the word game, wrong guesses are how one plays.
  return hints || (wrong.length && game !== 'jordle') ? 'helped' : 'right';
}

/** Each pupil's attempts. */
export function groupByPupil(attempts: readonly Attempt[]): Attempt[][] {
  const byKey = new Map<string, Attempt[]>();
  for (const attempt of attempts) {
    const keys = nameKeys(attempt.name);
    const own = keys.map((key) => byKey.get(key)).find(Boolean) ?? [];
    own.push(attempt);
    for (const key of keys) if (!byKey.has(key)) byKey.set(key, own);
  }
  return [...new Set(byKey.values())];
}

const unaided = ({ result }: Attempt): number =>
  result.items.filter((item) => markOf(item, result) === 'right').length;

function choose(attempts: readonly Attempt[], counted: Counted): Attempt {
  if (counted !== 'best') return attempts[counted === 'first' ? 0 : attempts.length - 1];
  return attempts.reduce((best, next) =>
    (shareOf(next.result) - shareOf(best.result) || unaided(next) - unaided(best)) > 0 ? next : best,
  );
}

export function toPupils(report: Report, which: Counted): Pupil[] {
  const keys = [...report.words.keys()];
  return groupByPupil(report.attempts).map((attempts) => {
    const counted = choose(attempts, which);
    const byKey = new Map<string, ResultItem>();
    // Of a word that was asked twice, a miss is what the teacher needs to see.
    for (const item of counted.result.items)
      if (byKey.get(wordKey(item))?.correct !== false) byKey.set(wordKey(item), item);
    const items = keys.map((key) => byKey.get(key));
    const marks = items.map((item) => markOf(item, counted.result));
    return { name: tidy(attempts[0].name), attempts, counted, items, marks };
  });
}
