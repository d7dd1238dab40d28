// Turns a language's source into the words that a player may type.
import { readDictionary } from './sources/dictionaries.js';

/** How else a word is typed. Russians write е for ё, and the dot of Catalan l·l has no key. */
const TYPED_AS = {
  ca: (word) => [word.replaceAll('·', '')],
  ru: (word) => [word, word.replaceAll('ё', 'е')],
};

/** The source's `forms` and `headwords`, and the folded `guesses` of the given lengths that come of them. */
export function loadDictionary(language, lengths, { alphabet, letters, fold, stranger }) {
  const typedAs = TYPED_AS[language] ?? ((word) => [word]);
  // Room for three digraphs in a word, or for one dot. Hungarian words with more come from the frequency list.
  const longest = Math.max(...lengths) + (alphabet.digraphs ? 3 : 1);
  const isPlayable = (word) =>
    word.length <= longest &&
    !/\p{Lu}/u.test(word) &&
    lengths.includes(letters(word).length) &&
    !stranger(word);

  const { forms, headwords } = readDictionary(language, longest, (word) => typedAs(word).some(isPlayable));
  return { forms, headwords, guesses: new Set(forms.flatMap(typedAs).filter(isPlayable).map(fold)) };
}
