// A crossword from a list. Screen, paper and files all start here, and so agree.
import type { GridWord } from '../grids/grid-word.js';
import { lengthsOf } from '../grids/lengths.js';
import type { GridWords } from '../grids/words.js';
import type { Work } from '../slices.js';
import { type BareCell, findRuns } from './assemble.js';
import { layOut } from './layout/index.js';
import type { Crossword, Slot } from './puzzle.js';

export function* buildCrossword({ words, alphabet }: GridWords, seed: string): Work<Crossword> {
  const { width, height, positions } = yield* layOut(words, seed);
  const bare = new Map<string, BareCell>();
  const starting = new Map<string, GridWord>();
  for (const { word, row: top, column: left, isDown } of positions) {
    const { tiles, letters } = words[word];
    starting.set(`${top} ${left} ${isDown}`, words[word]);
    letters.forEach((letter, place) => {
      const [row, column] = isDown ? [top + place, left] : [top, left + place];
      const { tile = tiles[place] } = bare.get(`${row} ${column}`) ?? {};
      bare.set(`${row} ${column}`, { row, column, letter, tile: tile === tiles[place] ? tile : letter });
    });
  }
  yield;
  const { cells, runs } = findRuns([...bare.values()]);
  const slots = runs.map((run): Slot => {
    const { row, column } = cells[run.cells[0]];
    const word = starting.get(`${row} ${column} ${run.direction === 'down'}`);
    if (!word) throw new Error('The grid has a run of letters that is no word.');
    return { ...run, entry: word.entry, lengths: lengthsOf(word) };
  });
  return { width, height, cells, slots, alphabet };
}
