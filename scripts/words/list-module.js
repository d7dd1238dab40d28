// Writes the module of one language's words at one length.
import { encodeFrontCoded, encodeTrie } from './encode.js';
import { readList, WordListError } from './read-list.js';
import { spellingOf } from './spelling.js';

/** Longer words make tries too big to decode quickly, so they are front-coded. */
const LONGEST_IN_TRIE = 5;

const without = (words, unwanted) => {
  const set = new Set(unwanted);
  return words.filter((word) => !set.has(word));
};

const call = (name, ...values) => `${name}(${values.map((value) => JSON.stringify(value)).join(', ')})`;

/** The expression that decodes to some words, of which some are marked. */
function packGuesses(guesses, marked, { alphabet: { letters, digraphs = [] }, letters: lettersOf }, length) {
  const symbolOf = (letter) => (digraphs.includes(letter) ? String(digraphs.indexOf(letter)) : letter);
  const toSymbols = (word) => lettersOf(word).map(symbolOf).join('');
  // In code-unit order, so that walking a trie gives a sorted list.
  const symbols = letters.map(symbolOf).sort();
  const packed = [guesses.map(toSymbols).sort(), new Set(marked.map(toSymbols))];
  const decoded =
    length <= LONGEST_IN_TRIE
      ? call('decodeTrie', encodeTrie(...packed, symbols.join(''), length), symbols.join(''), length)
      : call('decodeFrontCoded', encodeFrontCoded(...packed), length);
  return digraphs.length > 0 ? `restoreDigraphs(${decoded}, ${JSON.stringify(digraphs)})` : decoded;
}

/** An export and not a comment, so that no minifier drops it and a download can quote it. */
function licenceExport({ source, licence }) {
  const text = `These words are changed from ${source}, and are under ${licence}: https://spdx.org/licenses/${licence}.html. See Jordle's THIRD-PARTY-LICENSES.md.`;
  return licence ? `export const licence: string = ${JSON.stringify(text)};\n\n` : '';
}

export function listModule(paths, language, length, settings) {
  const spelling = spellingOf(language);
  const { fold } = spelling;
  const offensive = new Set(readList(paths.offensive, { spelling }));
  const check = (word) =>
    offensive.has(fold(word)) ? `"${word}" is in offensive.txt, so it cannot be an answer` : undefined;
  const answers = readList(paths.words, { spelling, length, check });
  if (answers.length === 0)
    throw new WordListError(paths.words, 0, 'there are no words; a game needs at least one');
  const frozen = readList(paths.frozen, { spelling, length });
  const spelled = [...readList(paths.guesses, { spelling, length }), ...frozen, ...answers];
  const guesses = [...new Set(spelled.map(fold))];

  const accented = frozen.filter((word) => fold(word) !== word);
  const differences = Object.entries({
    accented,
    added: without(answers, frozen),
    removed: without(frozen, answers),
  })
    .filter(([, words]) => words.length > 0)
    .map(([name, words]) => `${name}: '${words.join(' ')}'`);

  const unpacked = `unpack(${packGuesses(guesses, without(frozen, accented), spelling, length)})`;
  const imports = [
    differences.length > 0 && 'amend',
    length <= LONGEST_IN_TRIE ? 'decodeTrie' : 'decodeFrontCoded',
    spelling.alphabet.digraphs && 'restoreDigraphs',
    'unpack',
  ].filter(Boolean);
  const list = differences.length > 0 ? `amend(${unpacked}, { ${differences.join(', ')} })` : unpacked;

  return `import { ${imports.join(', ')} } from '../../core/words/unpack.js';
import type { WordList } from '../../core/words/word-list.js';

${licenceExport(settings)}export default (): WordList => ${list};
`;
}
