import { type Grid, marksByLetter, type ScoredRow } from '../../core/jordle/grid.js';
import { type Mark, MARK_NAMES } from '../../core/jordle/marks.js';
import type { Round } from '../../core/jordle/state.js';
import { type Alphabet, foldTile, toCapital, toCapitals } from '../../core/language/alphabet.js';
import { abcRows } from '../../core/language/keyboard.js';
import type { GameConsole } from '../console.js';

export const answerInCapitals = ({ puzzle, alphabet }: Round): string =>
  toCapitals(puzzle.word, alphabet.lang);

/** A capital, or brackets for a letter that has none. */
function stress(letter: string, lang: string): string {
  const capital = toCapital(letter, lang);
  return capital === letter ? `[${letter}]` : capital;
}

/** Where a letter may be two characters, spaces show where each ends. */
const between = ({ digraphs }: Alphabet): string => (digraphs ? ' ' : '');

/** A capital is in the right place, a small letter is elsewhere in the word, a dash is not in it. */
export const formatRow = (io: GameConsole, { tiles, marks }: ScoredRow, alphabet: Alphabet): string =>
  tiles
    .map((letter, place) => {
      const mark = marks[place] as Mark;
      return io.paint({ g: stress(letter, alphabet.lang), y: letter, i: '-' }[mark], MARK_NAMES[mark]);
    })
    .join(between(alphabet));

/** The alphabet: a letter that was found is a capital, and one that is ruled out is a space. */
export function formatLettersLeft(grid: Grid): string {
  const marks = marksByLetter(grid);
  const letters = abcRows(grid.alphabet)
    .flatMap((row) => (grid.alphabet.rtl ? row.reverse() : row))
    .filter((key) => foldTile(key, grid.alphabet) === key);
  const show = (letter: string): string => {
    const mark = marks.get(letter);
    return !mark ? letter : mark === 'i' ? ' ' : stress(letter, grid.alphabet.lang);
  };
  return `Letters left: ${letters.map(show).join(between(grid.alphabet))}`;
}
