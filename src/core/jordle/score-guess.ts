import { isRightAnswer } from '../answers/check-answer.js';
import { type Alphabet, foldTiles, graphemes, isLetter, toTiles } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { type Spelling, withSpelling } from '../language/spelling.js';
import { InvalidGuessException } from './invalid-guess.js';
import { markLetters, type Repeats } from './marks.js';

export interface ScoreOptions extends Spelling {
  /** Language of the words; it decides case and which accents count. Default `en`. */
  readonly lang?: string;
  readonly repeats?: Repeats;
}

function score(guess: string, answer: string, alphabet: Alphabet, repeats?: Repeats): string | undefined {
  const [answerGaps, gaps]: string[][] = [[], []];
  const target = foldTiles(toTiles(answer, alphabet, answerGaps), alphabet);
  const tiles = toTiles(guess, alphabet, gaps);
  // A guess may spell out the gaps of an answer that has some. Otherwise a gap is one more character.
  const typed = answerGaps.length
    ? tiles
    : [...tiles, undefined].flatMap((tile, place) => [
        ...graphemes(gaps[place] ?? ''),
        ...(tile ? [tile] : []),
      ]);
  if (typed.length !== target.length) return undefined;
  const isWord = typed.every(isLetter) && isRightAnswer(guess, { word: answer }, alphabet);
  return markLetters(isWord ? target : foldTiles(typed, alphabet), target, repeats);
}

/**
 * The marks for a guess: any characters, one for each tile of the answer.
 * @throws InvalidGuessException if the guess is missing, blank or of another length.
 */
export function scoreGuess(guess: string | null | undefined, answer: string, options?: ScoreOptions): string {
  const spelled = withSpelling(alphabetFor([answer], options?.lang), options ?? {});
  // Here any character is a tile, so punctuation is a gap only where the lengths call for it.
  for (const alphabet of [{ ...spelled, punctuation: undefined }, spelled]) {
    if (typeof guess !== 'string' || !guess.trim()) break;
    const marks = score(guess, answer, alphabet, options?.repeats);
    if (marks !== undefined) return marks;
  }
  const { length } = toTiles(answer, spelled);
  const given = typeof guess === 'string' ? `"${guess}"` : String(guess);
  throw new InvalidGuessException('length', `A guess needs ${length} characters, not ${given}.`);
}
