import { type Alphabet, graphemes, toLower } from '../language/alphabet.js';
import { tableOf } from '../language/alphabets.js';

/** More keys than this, as Chinese would need, are no help. */
const MAX_KEYS = 48;
/** A language with more accented letters than this, such as Vietnamese, gets those that its list has. */
const MAX_MARKED = 16;

const isSpecial = (letter: string): boolean => /^\p{L}/u.test(letter) && !/^[a-z]$/.test(letter);

/** The letters that an English keyboard lacks: the language's, so that they give no answer away, and any others in `text`. */
export function specialLetters(alphabet: Alphabet, text: string): string[] {
  const marked = [...(tableOf(alphabet)?.marked ?? '')];
  const own = [...alphabet.letters, ...(marked.length > MAX_MARKED ? [] : marked)].filter(isSpecial);
  const used = graphemes(toLower(text.replace(/[ -~]+/g, ' '), alphabet)).filter(isSpecial);
  const all = [...new Set([...own, ...used])];
  return (all.length > MAX_KEYS ? own : all).sort(new Intl.Collator(alphabet.lang).compare);
}
