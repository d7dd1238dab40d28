// How the words of a built-in list become tiles. The rules are the core's, so a list cannot disagree with a game.
import { tsImport } from 'tsx/esm/api';

const core = (name) => tsImport(`../../src/core/language/${name}.ts`, import.meta.url);
const [{ foldTile, toLower, toTiles }, { alphabetOf }, { withDigraphs }] = await Promise.all(
  ['alphabet', 'alphabets', 'digraphs'].map(core),
);

export function spellingOf(language) {
  const alphabet = withDigraphs(alphabetOf(language));
  // Each tile and each word is folded once: there are 400,000 words to pack.
  const folded = remember((tile) => foldTile(tile, alphabet));
  /** A word's folded tiles. Its gaps come after them, for `stranger` to find. */
  const letters = remember((word) => {
    const gaps = [];
    return toTiles(word, alphabet, gaps).map(folded).concat(Object.values(gaps));
  });
  return {
    alphabet,
    letters,
    lower: (word) => toLower(word, alphabet),
    fold: (word) => letters(word).join(''),
    stranger: (word) => letters(word).find((letter) => !alphabet.letters.includes(letter)),
  };
}

function remember(work) {
  const results = new Map();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key);
}
