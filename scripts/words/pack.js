// Packs the text lists under src/words/<language>/ into the modules under src/words/generated/.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fold, LANGUAGES, listPath, WORDS_DIRECTORY } from './languages.js';
import { readList, WordListError } from './read-list.js';

/** Longer words make tries too big to decode quickly, so they are front-coded. */
const LONGEST_IN_TRIE = 5;

/** A change to any of these makes every module stale. */
const PACKER_FILES = [
  'pack.js',
  'encode.js',
  'languages.js',
  'read-list.js',
  '../../src/core/words/trie-model.ts',
  '../../src/core/words/unpack.ts',
].map((path) => fileURLToPath(new URL(path, import.meta.url)));

const without = (words, unwanted) => {
  const set = new Set(unwanted);
  return words.filter((word) => !set.has(word));
};

async function listModule(paths, alphabet, length) {
  const offensive = new Set(readList(paths.offensive, { alphabet }));
  const check = (word) =>
    offensive.has(fold(word, alphabet))
      ? `"${word}" is in offensive.txt, so it cannot be an answer`
      : undefined;
  const answers = readList(paths.words, { alphabet, length, check });
  if (answers.length === 0)
    throw new WordListError(paths.words, 0, 'there are no words; a game needs at least one');
  const frozen = readList(paths.frozen, { alphabet, length });
  const spelled = [...readList(paths.guesses, { alphabet, length }), ...frozen, ...answers];
  const guesses = [...new Set(spelled.map((word) => fold(word, alphabet)))].sort();

  const accented = frozen.filter((word) => fold(word, alphabet) !== word);
  const marked = new Set(without(frozen, accented));
  const differences = Object.entries({
    accented,
    added: without(answers, frozen),
    removed: without(frozen, answers),
  })
    .filter(([, words]) => words.length > 0)
    .map(([name, words]) => `${name}: '${words.join(' ')}'`);

  // Loaded only now, because it starts a TypeScript compiler.
  const { encodeFrontCoded, encodeTrie } = await import('./encode.js');
  const [decoder, ...parameters] =
    length <= LONGEST_IN_TRIE
      ? ['decodeTrie', encodeTrie(guesses, marked, alphabet, length), alphabet, length]
      : ['decodeFrontCoded', encodeFrontCoded(guesses, marked), length];
  const decoded = `${decoder}(${parameters.map((value) => JSON.stringify(value)).join(', ')})`;

  const isAmended = differences.length > 0;
  const list = isAmended ? `amend(unpack(${decoded}), { ${differences.join(', ')} })` : `unpack(${decoded})`;

  return `import { ${isAmended ? 'amend, ' : ''}${decoder}, unpack } from '../../core/words/unpack.js';
import type { WordList } from '../../core/words/word-list.js';

export default (): WordList => ${list};
`;
}

function offensiveModule(directory, languages) {
  const entries = Object.entries(languages).map(([language, { alphabet }]) => {
    const words = readList(listPath(directory, language, 'offensive'), { alphabet });
    return `  ${language}: '${words.join(' ')}',\n`;
  });
  return `const offensive: Readonly<Record<string, string>> = {\n${entries.join('')}};\n\nexport default offensive;\n`;
}

/** Writes a module unless its first line shows that it was made from these very inputs. */
async function writeIfStale(path, inputs, makeSource) {
  const hash = createHash('sha256');
  for (const input of [...PACKER_FILES, ...inputs]) hash.update(readFileSync(input)).update('\0');
  const header = `// Written by scripts/words/pack.js; do not edit. Inputs: ${hash.digest('hex').slice(0, 16)}\n`;
  if (existsSync(path) && readFileSync(path, 'utf8').startsWith(header)) return false;

  // Renamed into place, so that a build running alongside never reads half a module.
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, header + (await makeSource()));
  renameSync(draft, path);
  return true;
}

/**
 * Brings `<directory>/generated/` up to date, and resolves to the names of the modules that it wrote.
 *
 * @param {{ directory?: string, languages?: Record<string, { alphabet: string, lengths: number[] }> }} [options]
 */
export async function packWords({ directory = WORDS_DIRECTORY, languages = LANGUAGES } = {}) {
  const output = join(directory, 'generated');
  mkdirSync(output, { recursive: true });
  const written = [];
  const write = async (name, inputs, makeSource) => {
    if (await writeIfStale(join(output, name), inputs, makeSource)) written.push(name);
  };

  for (const [language, { alphabet, lengths }] of Object.entries(languages)) {
    for (const length of lengths) {
      const paths = {
        words: listPath(directory, language, 'words', length),
        frozen: listPath(directory, language, 'frozen', length),
        guesses: listPath(directory, language, 'guesses', length),
        offensive: listPath(directory, language, 'offensive'),
      };
      await write(`${language}-${length}.ts`, Object.values(paths), () =>
        listModule(paths, alphabet, length),
      );
    }
  }
  const offensivePaths = Object.keys(languages).map((language) => listPath(directory, language, 'offensive'));
  await write('offensive.ts', offensivePaths, () => offensiveModule(directory, languages));
  return written;
}

if (
  process.argv[1] &&
  existsSync(process.argv[1]) &&
  realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)
) {
  try {
    const written = await packWords();
    console.log(written.length > 0 ? `Packed ${written.join(', ')}` : 'Word lists are up to date');
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
