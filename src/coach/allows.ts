import { type Clue, type Difficulty, findBreach } from '../core/jordle/difficulty.js';
import { markLetters } from '../core/jordle/marks.js';
import type { Lexicon } from './lexicon.js';
import { encodeMarks, spell } from './table.js';

/**
 * A quick test of whether a word may follow a clue. That depends only on the marks that the word, as the
 * answer, would give the clue's guess. So the game's own rule is asked once for each set of marks.
 */
export function allows(lexicon: Lexicon, clue: Clue, difficulty: Difficulty): (word: number) => boolean {
  const { length, parts, partsOfWords } = lexicon;
  const shares = new Float64Array(parts.length).fill(-1);
  const verdicts: (boolean | undefined)[] = [];
  function shareOf(part: number): number {
    const { letter, places } = parts[part];
    return clue.letters.includes(letter)
      ? encodeMarks(markLetters(clue.letters, spell(length, places, letter, '')))
      : 0;
  }
  return (word): boolean => {
    let code = 0;
    for (let slot = word * length; slot < (word + 1) * length; slot++) {
      const part = partsOfWords[slot];
      code += shares[part] < 0 ? (shares[part] = shareOf(part)) : shares[part];
    }
    return (verdicts[code] ??= !findBreach(clue, lexicon.lettersOf(word), difficulty));
  };
}
