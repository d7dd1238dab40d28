import { type Alphabet, graphemes } from './alphabet.js';
import { alphabetFor, tableOf } from './alphabets.js';
import { withDigraphs } from './digraphs.js';
import { addKeys, MAX_ROW } from './keyboard.js';

export type Accents = 'ignore' | 'required';

/** What a page may choose about how its words are spelled. */
export interface Spelling {
  /** Each of the language's two-letter letters, such as Welsh ll, is one tile. */
  readonly digraphs?: boolean;
  /** `required`: é is not e. Default `ignore`. */
  readonly accents?: Accents;
}

/** An alphabet in which every accent counts, with keys for those of its language. */
function withAccents(alphabet: Alphabet): Alphabet {
  const marked = [...(tableOf(alphabet)?.marked ?? '')];
  // Vietnamese has too many for a keyboard, so it gets those that its list needs.
  const rows = marked.length > MAX_ROW ? alphabet.rows : addKeys(alphabet.rows, marked, alphabet.rtl);
  // Persian writes a non-joiner inside words, which is no accent.
  const unjoined = Object.fromEntries(alphabet.letters.map((letter) => [`${letter}\u200c`, letter]));
  return { ...alphabet, keepsMarks: true, rows, same: { ...unjoined, ...alphabet.same } };
}

export function withSpelling(plain: Alphabet, { digraphs, accents }: Spelling): Alphabet {
  const tiled = digraphs ? withDigraphs(plain) : plain;
  return {
    ...(accents === 'required' ? withAccents(tiled) : tiled),
    spelling: `${digraphs ? 'digraphs' : 'letters'} ${accents ?? 'ignore'}`,
  };
}

/** The alphabet that some words are tiled in. */
export const tilingFor = (words: readonly string[], lang?: string, digraphs?: boolean): Alphabet =>
  withSpelling(alphabetFor(words, lang), { digraphs });

/** A game that was saved without a `spelling` has œ on one tile, and a stack of letters split as this engine splits it. */
function withUnnamedSpelling(plain: Alphabet, text: string): Alphabet {
  const stacks = graphemes(text).filter((tile) => /\p{M}\u200d?\p{L}/u.test(tile));
  const split = (stack: string): string[] =>
    Array.from(new Intl.Segmenter().segment(stack), ({ segment }) => segment);
  return { ...plain, ligatures: Object.fromEntries(stacks.map((stack) => [stack, split(stack)])) };
}

/** The alphabet that a saved game began with, from the name that it keeps. `text` is its word and guesses. */
export function withSavedSpelling(plain: Alphabet, name: string | undefined, text: string): Alphabet {
  if (name === undefined) return withUnnamedSpelling(plain, text);
  const [tiles, accents] = name.split(' ');
  return withSpelling(plain, {
    digraphs: tiles === 'digraphs',
    accents: accents === 'required' ? accents : 'ignore',
  });
}
