import { toCsv } from '../../core/report/csv.js';
import { type Pupil, shareOf } from '../../core/report/pupils.js';
import { language, t } from '../../maker/language/translate.js';
import { gameOf, titleOf } from '../../maker/library/report-labels.js';
import { download } from '../../platform/download.js';
import type { Shown } from '../state.js';
import { describeAnswer, inOrder } from '../views/format.js';

/** Local time, in the form that every spreadsheet reads as a date. */
const toTimestamp = (at: number): string =>
  new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });

export function downloadCsv({ report, figures, attendance }: Shown): void {
  const header = [
    ...[t('reportPupil'), t('reportScore'), t('reportOutOf'), '%', t('reportStatus')],
    ...[t('reportSeconds'), t('reportAttempts'), t('reportHandedIn')],
    ...figures.words.map(({ word }) => word),
  ];
  const toRow = ({ name, attempts, counted: { result, at }, marks, items }: Pupil): (string | number)[] => [
    ...[name, result.score, result.total, Math.round(shareOf(result) * 100)],
    t(result.completed ? 'reportFinished' : 'reportUnfinished'),
    ...[Math.round(result.milliseconds / 1000), attempts.length, toTimestamp(at)],
    ...marks.map((mark, place) => describeAnswer(mark, items[place])),
  ];
  const missing = (attendance?.missing ?? []).map((name) =>
    header.map((_, place) => [name, '', '', '', t('reportMissing')].at(place) ?? ''),
  );
  // Where a comma is the decimal mark, Excel expects semicolons.
  const separator = (0.5).toLocaleString(language()).includes(',') ? ';' : ',';
  const csv = toCsv([header, ...inOrder(figures.pupils, 'name').map(toRow), ...missing], separator);
  const name = [...new Set([titleOf(report).slice(0, 60), gameOf(report)])].join(' ');
  download(`${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.csv`, new Blob([csv], { type: 'text/csv' }));
}
