import { bestMarks, type Game, type Row } from '../../core/jordle/game.js';
import { type Mark, MARK_NAMES } from '../../core/jordle/marks.js';
import { graphemes, toCapital } from '../../core/language/alphabet.js';
import { abcRows } from '../../core/language/keyboard.js';
import type { GameConsole } from '../console.js';

/** A capital, or brackets for a letter that has none. */
function stress(letter: string, lang: string): string {
  const capital = toCapital(letter, lang);
  return capital === letter ? `[${letter}]` : capital;
}

/** A capital is in the right place, a small letter is elsewhere in the word, a dash is not in it. */
export const formatRow = (io: GameConsole, { guess, marks }: Row, lang: string): string =>
  graphemes(guess)
    .map((letter, place) => {
      const mark = marks[place] as Mark;
      return io.paint({ g: stress(letter, lang), y: letter, i: '-' }[mark], MARK_NAMES[mark]);
    })
    .join('');

/** The alphabet: a letter that was found is a capital, and one that is ruled out is a space. */
export function formatLettersLeft(game: Game): string {
  const marks = bestMarks(game);
  const letters = abcRows(game.alphabet).flatMap((row) => (game.alphabet.rtl ? row.reverse() : row));
  const show = (letter: string): string => {
    const mark = marks.get(letter);
    return !mark ? letter : mark === 'i' ? ' ' : stress(letter, game.alphabet.lang);
  };
  return `Letters left: ${letters.map(show).join('')}`;
}
