// A crossword from a list. Screen, paper and files all start here, and so agree.
import type { GridWord } from '../grids/grid-word.js';
import type { GridWords } from '../grids/words.js';
import { toCapital } from '../language/alphabet.js';
import { seededRandom, shuffle } from '../random.js';
import type { Work } from '../slices.js';
import { type BareCell, findRuns } from './assemble.js';
import { layOut } from './layout/index.js';
import type { Crossword, Slot } from './puzzle.js';

/** As a newspaper gives them: a comma for a space, a hyphen for a hyphen, and nothing for an apostrophe. */
function lengthsOf({ tiles, gaps }: GridWord): string {
  const breaks = Object.entries(gaps)
    .map(([place, gap]) => ({ place: Number(place), mark: /\s/.test(gap) ? ',' : /\p{Dash}/u.test(gap) ? '-' : '' }))
    .filter(({ place, mark }) => mark && place > 0 && place < tiles.length);
  return [...breaks, { place: tiles.length, mark: '' }]
    .map(({ place, mark }, index) => `${place - (breaks[index - 1]?.place ?? 0)}${mark}`)
    .join('');
}

/** Never the word itself, unless all of its letters are the same. */
function anagramOf({ tiles }: GridWord, lang: string): string {
  const mixed = shuffle(tiles, seededRandom(`anagram:${tiles.join('')}`));
  const isMixed = mixed.some((tile, place) => tile !== tiles[place]);
  // Spaced, so that it is read as letters: by a screen reader, and in a script whose letters join.
  return (isMixed ? mixed : [...tiles.slice(1), tiles[0]]).map((tile) => toCapital(tile, lang)).join(' ');
}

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
    const { clue, image, audio } = word.entry;
    const anagram = clue || image || audio ? undefined : anagramOf(word, alphabet.lang);
    return { ...run, entry: word.entry, lengths: lengthsOf(word), anagram };
  });
  return { width, height, cells, slots, alphabet };
}
