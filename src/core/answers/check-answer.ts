import { type Alphabet, toLetters } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { dropPunctuation } from '../language/punctuation.js';
import { type Accents, withSpelling } from '../language/spelling.js';
import type { Entry } from '../lists/entry.js';
import { isOneSlip } from './slip.js';

/** `accent`: right but for a required accent. `close`: one slip in a word of four or more letters. Neither is right. */
export type Verdict = 'right' | 'accent' | 'close' | 'wrong';

export interface CheckOptions {
  /** The word's language, which decides case and which marks make another letter. Default `en`. */
  readonly lang?: string;
  /** `required`: é is not e. Default `ignore`. */
  readonly accents?: Accents;
}

const MIN_LETTERS_FOR_SLIP = 4;

/** Vietnamese puts the tone of oa, oe and uy on either vowel: hòa is hoà. */
const settleTone = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/([ou])([\u0300\u0301\u0303\u0309\u0323])((?<=o.)[ae](?!\p{M})|(?<=u.)y)/giu, '$1$3$2');

/** What two spellings are compared by. A digraph is two letters here, since it is two keystrokes. */
function lettersOf(text: string, alphabet: Alphabet): string[] {
  const bare = dropPunctuation(text);
  const whole = { ...alphabet, digraphs: undefined, punctuation: undefined };
  return toLetters(alphabet.lang === 'vi' ? settleTone(bare) : bare, whole);
}

/** Every right answer. The remark is not asked for, but whoever types "se lever" for "lever (se)" is right. */
const answersOf = ({ word, also = [], remark }: Entry): string[] =>
  [word, ...also].flatMap((form) => (remark ? [form, `${form} ${remark}`, `${remark} ${form}`] : form));

export function isRightAnswer(typed: string, entry: Entry, alphabet: Alphabet): boolean {
  const given = lettersOf(typed, alphabet).join('');
  return given !== '' && answersOf(entry).some((answer) => lettersOf(answer, alphabet).join('') === given);
}

/**
 * Judges a typed answer. Case, spaces and punctuation do not count, but for the marks in a number.
 * @throws RangeError if `lang` is not a language tag.
 */
export function checkAnswer(typed: string, entry: Entry | string, options: CheckOptions = {}): Verdict {
  const wanted = typeof entry === 'string' ? { word: entry } : entry;
  const plain = alphabetFor([wanted.word], options.lang);
  // An answer may be nothing but punctuation.
  const isSame = typed.trim() !== '' && typed.trim() === wanted.word.trim();
  if (isSame || isRightAnswer(typed, wanted, withSpelling(plain, { accents: options.accents })))
    return 'right';
  if (isRightAnswer(typed, wanted, { ...plain, keepsMarks: plain.keepsMarks && !plain.letters.length }))
    return 'accent';
  const given = lettersOf(typed, plain);
  const isClose = [wanted.word, ...(wanted.also ?? [])]
    .map((form) => lettersOf(form, plain))
    .some(
      (letters) =>
        letters.filter((letter) => /\p{L}/u.test(letter)).length >= MIN_LETTERS_FOR_SLIP &&
        isOneSlip(given, letters),
    );
  return isClose ? 'close' : 'wrong';
}
