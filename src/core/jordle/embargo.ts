// A daily's list, cut so that it holds no day that is still to come.
import { addDays, daysBetween } from '../calendar.js';
import type { Embargo } from '../codes/common.js';
import type { Entry } from '../lists/entry.js';
import { toItem } from '../lists/items.js';
import type { JordlePuzzle } from './code.js';
import { ownSeries } from './daily.js';

/** The day of the first word that is held back, if there is one. */
export const dueDate = (embargo?: Embargo): string | undefined =>
  embargo?.nextIn ? addDays(embargo.through, embargo.nextIn) : undefined;

/** The same puzzles, with the same numbers, up to a day. A list without dates is given them. */
export function holdBack(
  entries: readonly Entry[],
  given: string | undefined,
  through: string,
): Pick<JordlePuzzle, 'words' | 'startDate' | 'embargo'> {
  const series = ownSeries(entries, { startDate: given });
  const words: (string | Entry)[] = [];
  let date = series.after('');
  for (; date && date <= through; date = series.after(date)) {
    const puzzle = series.on(date);
    if (puzzle) words.push(toItem(puzzle));
  }
  const embargo = { through, ...(date && { nextIn: daysBetween(through, date) }) };
  return { words, startDate: series.startDate, embargo };
}
