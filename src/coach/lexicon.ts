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
  /** The numbers of each letter's parts, by their places. */
  readonly partsOfLetters: ReadonlyMap<string, ReadonlyMap<number, number>>;
  /** `length` part numbers for each word, padded with 0. */
  readonly partsOfWords: Int32Array;
  /** Until this has run, there are only the answers. A count needs no more, and nor do most late hints. */
  readonly readGuesses: () => Work<void>;
}

/** Words to read between two yields. */
const STRETCH = 128;

/** Offensive guesses are left out. An offensive answer has to stay, but comes last among equals. */
export function* readAnswers(
  answers: readonly string[],
  guesses: readonly string[],
  alphabet: Alphabet,
  offensiveWords: readonly string[] = [],
): Work<Lexicon> {
  const { length } = toLetters(answers[0] ?? '', alphabet);
  if (!length || length > MAX_TILES)
    throw new RangeError(`The coach needs answers of 1 to ${MAX_TILES} letters.`);
  // Most words need no folding, which takes far longer than all the rest.
  const noDigraph = alphabet.digraphs?.length ? `(?!.*(?:${alphabet.digraphs.join('|')}))` : '';
  const plain = RegExp(`^${noDigraph}[a-z${alphabet.letters.join('')}]{${length}}$`);

  const words: string[] = [];
  const parts: Part[] = [{ letter: '', places: 0 }];
  const partsOfLetters = new Map<string, Map<number, number>>();
  const partsOfWords = new Int32Array((answers.length + guesses.length) * length);
  const seen = new Set(offensiveWords);

  function fold(word: string): string[] {
    const letters = toLetters(word, alphabet);
    if (letters.length !== length)
      throw new RangeError(`The coach needs words of one length: "${word}" does not have ${length} letters.`);
    return letters;
  }

  function partOf(letter: string, places: number): number {
    let numbers = partsOfLetters.get(letter);
    if (!numbers) partsOfLetters.set(letter, (numbers = new Map<number, number>()));
    let part = numbers.get(places);
    if (!part) numbers.set(places, (part = parts.push({ letter, places }) - 1));
    return part;
  }

  /** Gives false for a word that is offensive or there already. */
  function add(word: string, known = seen): boolean {
    const letters = plain.test(word) ? word : fold(word);
    const folded = typeof letters === 'string' ? word : letters.join('');
    if (known.size === known.add(folded).size) return false;
    let slot = words.length * length;
    words.push(word === folded ? word : toTiles(word, alphabet).join(''));
    for (let place = 0, done = 0; place < length; place++) {
      if ((done >> place) & 1) continue;
      const letter = letters[place];
      let places = 1 << place;
      for (let other = place + 1; other < length; other++)
        if (letters[other] === letter) places |= 1 << other;
      done |= places;
      partsOfWords[slot++] = partOf(letter, places);
    }
    return true;
  }

  /** Work that visits each word of a list. If it is cancelled and begun again, it goes on where it was. */
  function visit(list: readonly string[], action: (word: string) => unknown): () => Work<void> {
    let index = 0;
    return function* () {
      for (; index < list.length; yield) {
        list.slice(index, index + STRETCH).forEach((word) => action(word));
        index += STRETCH;
      }
    };
  }

  const sizes = new Set<number>();
  const heldBack: string[] = [];
  yield* visit(answers, (word) => sizes.add(word.length) && (add(word) || heldBack.push(word)))();
  const politeCount = words.length;
  const offensive = new Set(offensiveWords);
  const taken = new Set<string>();
  yield* visit(heldBack, (word) => offensive.has(fold(word).join('')) && add(word, taken))();
  // A guess that is plainly of the wrong length is named at once.
  yield* visit(guesses, (word) => sizes.has(word.length) || fold(word))();

  function lettersOf(word: number): string[] {
    const letters = Array<string>(length);
    for (let slot = word * length; slot < (word + 1) * length; slot++) {
      const { letter, places } = parts[partsOfWords[slot]];
      for (let place = 0; places >> place; place++) if ((places >> place) & 1) letters[place] = letter;
    }
    return letters;
  }
  return {
    length,
    answerCount: words.length,
    politeCount,
    words,
    lettersOf,
    parts,
    partsOfLetters,
    partsOfWords,
    readGuesses: visit(guesses, add),
  };
}

/** A lexicon with all its words. */
export function* buildLexicon(...lists: Parameters<typeof readAnswers>): Work<Lexicon> {
  const lexicon = yield* readAnswers(...lists);
  yield* lexicon.readGuesses();
  return lexicon;
}
