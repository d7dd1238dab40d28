// Packs the text lists under src/words/<language>/ into the modules under src/words/generated/.
// What writes a module is imported only when one is stale, because it starts a TypeScript compiler.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LANGUAGES, listPath, openersPath, WORDS_DIRECTORY } from './languages.js';
import { WordListError } from './read-list.js';

/** A change to any of these makes every module stale. */
const PACKER_FILES = [
  ...['pack', 'list-module', 'coach-modules', 'encode', 'languages', 'read-list', 'spelling'].map(
    (name) => `${name}.js`,
  ),
  ...['trie-model', 'unpack'].map((name) => `../../src/core/words/${name}.ts`),
  ...['alphabet', 'alphabets', 'digraphs', 'tables/latin', 'tables/cyrillic', 'tables/others'].map(
    (name) => `../../src/core/language/${name}.ts`,
  ),
].map((path) => fileURLToPath(new URL(path, import.meta.url)));

/** Writes a module unless its first line shows that it was made from these very inputs. */
async function writeIfStale(path, inputs, makeSource) {
  const hash = createHash('sha256');
  for (const input of [...PACKER_FILES, ...inputs])
    hash.update(existsSync(input) ? readFileSync(input) : '').update('\0');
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
 * @param {{ directory?: string, languages?: Record<string, { lengths: number[] }> }} [options]
 */
export async function packWords({ directory = WORDS_DIRECTORY, languages = LANGUAGES } = {}) {
  const output = join(directory, 'generated');
  mkdirSync(output, { recursive: true });
  const written = [];
  const write = async (name, inputs, makeSource) => {
    if (await writeIfStale(join(output, name), inputs, makeSource)) written.push(name);
  };

  for (const [language, settings] of Object.entries(languages)) {
    const offensive = listPath(directory, language, 'offensive');
    for (const length of settings.lengths) {
      const paths = {
        words: listPath(directory, language, 'words', length),
        frozen: listPath(directory, language, 'frozen', length),
        guesses: listPath(directory, language, 'guesses', length),
        offensive,
      };
      await write(`${language}-${length}.ts`, Object.values(paths), async () =>
        (await import('./list-module.js')).listModule(paths, language, length, settings),
      );
    }
    const paths = { offensive, openers: openersPath(directory, language) };
    await write(`coach-${language}.ts`, Object.values(paths), async () =>
      (await import('./coach-modules.js')).notesModule(paths, language),
    );
  }
  await write('coach-files.ts', [], async () =>
    (await import('./coach-modules.js')).filesModule(Object.keys(languages)),
  );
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
