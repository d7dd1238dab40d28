// Which lists exist, where they live and how their words are folded.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORDS_DIRECTORY = fileURLToPath(new URL('../../src/words', import.meta.url));

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** Each alphabet is in code-unit order, so that walking a trie gives a sorted list. */
export const LANGUAGES = {
  en: { alphabet: LATIN, lengths: [4, 5, 6, 7, 8] },
  es: { alphabet: `${LATIN}ñ`, lengths: [5] },
  fr: { alphabet: LATIN, lengths: [5] },
};

/** Drops the accents of letters that are not in the alphabet: árbol is arbol, but Spanish keeps ñ. */
export function fold(word, alphabet) {
  return word.replace(/[^a-z]/gu, (letter) =>
    alphabet.includes(letter) ? letter : letter.normalize('NFD').replace(/\p{M}/gu, ''),
  );
}

/** Five letters is the default, so it has the plain name: words.txt beside words-4.txt. */
export function listPath(directory, language, name, length = 5) {
  return join(directory, language, length === 5 ? `${name}.txt` : `${name}-${length}.txt`);
}
