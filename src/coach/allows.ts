import { type Clue, type Difficulty, findBreach } from '../core/jordle/difficulty.js';
import { markLetters } from '../core/jordle/marks.js';
import type { Lexicon } from './lexicon.js';
import { encodeMarks, spell } from './table.js';

/** Gives the marks that a word, as the answer, would give a guess, as a number. The guess need not be a word. */
export function marker(
  { length, parts, partsOfWords }: Lexicon,
  guess: readonly string[],
): (word: number) => number {
  const shares = new Float64Array(parts.length).fill(-1);
  function shareOf(part: number): number {
    const { letter, places } = parts[part];
    return guess.includes(letter) ? encodeMarks(markLetters(guess, spell(length, places, letter, ''))) : 0;
  }
  return (word): number => {
    let code = 0;
    for (let slot = word * length; slot < (word + 1) * length; slot++) {
      const part = partsOfWords[slot];
      code += shares[part] < 0 ? (shares[part] = shareOf(part)) : shares[part];
    }
    return code;
  };
}

/**
 * A quick test of whether a word may follow a clue. That depends only on the marks that the word, as the
 * answer, would give the clue's guess. So the game's own rule is asked once for each set of marks.
 */
export function allows(lexicon: Lexicon, clue: Clue, difficulty: Difficulty): (word: number) => boolean {
  const codeOf = marker(lexicon, clue.letters);
  const verdicts: (boolean | undefined)[] = [];
  return (word): boolean =>
    (verdicts[codeOf(word)] ??= !findBreach(clue, lexicon.lettersOf(word), difficulty));
}
