import { type Alphabet, toLetters, toTiles } from '../core/language/alphabet.js';
import { MAX_TILES } from '../core/language/playable.js';
import type { Work } from '../core/slices.js';

/** A letter of a word, with a bit for each place that it has there. */
export interface Part {
  readonly letter: string;
  readonly places: number;
}

/** The coach's words, numbered: the answers, then the other guesses. A lower number is more familiar. */
export interface Lexicon {
  readonly length: number;
  readonly answerCount: number;
  /** The answers from this number on are offensive. */
  readonly politeCount: number;
  /** As spelled, without gaps. */
  readonly words: readonly string[];
  /** A word's folded letters. */
  readonly lettersOf: (word: number) => readonly string[];
  /** Every distinct part. Part 0 is empty. */
  readonly parts: readonly Part[];
  /** `length` part numbers for each word, padded with 0. */
  readonly partsOfWords: Int32Array;
}

/** Offensive guesses are left out. An offensive answer has to stay, but comes last among equals. */
export function* buildLexicon(
  answers: readonly string[],
  guesses: readonly string[],
  alphabet: Alphabet,
  offensiveWords: readonly string[] = [],
): Work<Lexicon> {
  const offensive = new Set(offensiveWords);
  // Most words need no folding, which takes far longer than all the rest.
  const noDigraph = alphabet.digraphs?.length ? `(?!.*(?:${alphabet.digraphs.join('|')}))` : '';
  const plain = RegExp(`^${noDigraph}[a-z${alphabet.letters.join('')}]*$`);
  const isPlain = (word: string): boolean => plain.test(word);
  const split = (word: string): string[] => (isPlain(word) ? word.split('') : toLetters(word, alphabet));
  const { length } = split(answers[0] ?? '');
  if (!length || length > MAX_TILES)
    throw new RangeError(`The coach needs answers of 1 to ${MAX_TILES} letters.`);

  const words: string[] = [];
  const parts: Part[] = [{ letter: '', places: 0 }];
  const partNumbers = new Map<string, Map<number, number>>();
  const partsOfWords = new Int32Array((answers.length + guesses.length) * length);
  const seen = new Set<string>();

  function add(word: string, folded: string, letters: readonly string[]): void {
    seen.add(folded);
    let slot = words.length * length;
    words.push(word === folded ? word : toTiles(word, alphabet).join(''));
    for (let place = 0; place < length; place++) {
      const letter = letters[place];
      if (letters.indexOf(letter) < place) continue;
      let places = 0;
      for (let other = place; other < length; other++) if (letters[other] === letter) places |= 1 << other;
      let numbers = partNumbers.get(letter);
      if (!numbers) partNumbers.set(letter, (numbers = new Map<number, number>()));
      if (!numbers.has(places)) numbers.set(places, parts.push({ letter, places }) - 1);
      partsOfWords[slot++] = numbers.get(places) as number;
    }
  }

  /** Adds a list's new words, and gives back those that it held back as offensive. */
  function* addAll(list: readonly string[], isHeldBack: (folded: string) => boolean): Work<string[]> {
    const heldBack: string[] = [];
    for (let index = 0; index < list.length; index++) {
      if (index % 128 === 0) yield;
      const word = list[index];
      const letters = split(word);
      const folded = isPlain(word) ? word : letters.join('');
      if (letters.length !== length)
        throw new RangeError(
          `The coach needs words of one length: "${word}" does not have ${length} letters.`,
        );
      if (isHeldBack(folded)) heldBack.push(word);
      else if (!seen.has(folded)) add(word, folded, letters);
    }
    return heldBack;
  }

  const isOffensive = (folded: string): boolean => offensive.has(folded);
  const offensiveAnswers = yield* addAll(answers, isOffensive);
  const politeCount = words.length;
  yield* addAll(offensiveAnswers, () => false);
  const answerCount = words.length;
  yield* addAll(guesses, isOffensive);

  function lettersOf(word: number): string[] {
    const letters = Array<string>(length);
    for (let slot = word * length; slot < (word + 1) * length; slot++) {
      const { letter, places } = parts[partsOfWords[slot]];
      for (let place = 0; places >> place; place++) if ((places >> place) & 1) letters[place] = letter;
    }
    return letters;
  }
  return { length, answerCount, politeCount, words, lettersOf, parts, partsOfWords };
}
