import { GAMES } from '../../core/games.js';
import { groupByPupil } from '../../core/report/pupils.js';
import { latestAt, type Report } from '../../core/report/reports.js';
import { gameText, language, t } from '../language/translate.js';

export const gameOf = ({ game }: Report): string => gameText(GAMES[game].titleKey);

export const titleOf = (report: Report): string => report.heading.trim() || gameOf(report);

/** Counting takes long enough to be felt at each key. */
const pupilCounts = new WeakMap<Report, number>();

export function describeReport(report: Report): string {
  const count = pupilCounts.get(report) ?? groupByPupil(report.attempts).length;
  pupilCounts.set(report, count);
  const day = new Date(latestAt(report)).toLocaleDateString(language(), {
    dateStyle: 'medium',
    calendar: 'gregory',
  });
  return [gameOf(report), t('reportPupilCount', { count }), day].join(' · ');
}

/** They tell apart two puzzles of one name. */
export const sampleOf = ({ words }: Report, count: number): string =>
  [...words.values()]
    .slice(0, count)
    .map(({ word }) => word.slice(0, 40))
    .join(', ');
