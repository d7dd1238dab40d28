import { type Alphabet, graphemes, toLetters, toLower } from '../language/alphabet.js';
import { tableOf } from '../language/alphabets.js';

/** More keys than this, as Chinese would need, are no help. */
const MAX_KEYS = 48;
/** A language with more accented letters than this, such as Vietnamese, gets those that its list has. */
const MAX_MARKED = 16;

/** A letter, or a sign such as ² or ×. */
const isSpecial = (letter: string): boolean =>
  /^[\p{L}\p{No}\p{Sm}°]/u.test(letter) && !/^[ -~]$/.test(letter);

/** Vowel points that need not be typed would give one letter many keys. */
function withoutPoints(letter: string, alphabet: Alphabet): string {
  const bare = letter.normalize().replace(/\p{M}/gu, '');
  return toLetters(bare, alphabet).join() === toLetters(letter, alphabet).join() ? bare : letter;
}

/** The letters that an English keyboard lacks: the language's, so that they give no answer away, and any others in `text`. */
export function specialLetters(alphabet: Alphabet, text: string): string[] {
  const marked = [...(tableOf(alphabet)?.marked ?? '')];
  const own = [...alphabet.letters, ...(marked.length > MAX_MARKED ? [] : marked)].filter(isSpecial);
  const used = graphemes(toLower(text.replace(/[ -~]+/g, ' '), alphabet))
    .filter(isSpecial)
    .map((letter) => withoutPoints(letter, alphabet));
  const all = [...new Set([...own, ...used])];
  return (all.length > MAX_KEYS ? own : all).sort(new Intl.Collator(alphabet.lang).compare);
}
