import { foldTile, graphemes, toLetters, toLower } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { InvalidGuessException } from './invalid-guess.js';
import { markLetters, type Repeats } from './marks.js';

export interface ScoreOptions {
  /** Language of the words; it decides case and which accents count. Default `en`. */
  readonly lang?: string;
  readonly repeats?: Repeats;
}

/**
 * The marks for a guess: any characters, one for each tile of the answer.
 * @throws InvalidGuessException if the guess is missing, blank or of another length.
 */
export function scoreGuess(guess: string | null | undefined, answer: string, options?: ScoreOptions): string {
  const alphabet = alphabetFor([answer], options?.lang);
  const target = toLetters(answer, alphabet);
  if (typeof guess === 'string' && guess.trim()) {
    const asTyped = graphemes(toLower(guess, alphabet)).map((tile) => foldTile(tile, alphabet));
    // A guess may spell out the gaps of an answer that has some.
    const hasGaps = graphemes(answer).length > target.length;
    const letters = hasGaps ? toLetters(guess, alphabet) : asTyped;
    if (letters.length === target.length) return markLetters(letters, target, options?.repeats);
  }
  const given = typeof guess === 'string' ? `"${guess}"` : String(guess);
  throw new InvalidGuessException('length', `A guess needs ${target.length} characters, not ${given}.`);
}
