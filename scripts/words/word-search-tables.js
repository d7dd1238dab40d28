// Writes src/core/word-search/tables.ts from the built-in lists. Released grids depend on that file, so a language
// that it holds keeps its rows: this only adds languages. That changes the grids of the language that is added.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';
import { fromRoot } from '../lib/paths.js';
import { LANGUAGES, listPath, WORDS_DIRECTORY } from './languages.js';
import { readList } from './read-list.js';
import { spellingOf } from './spelling.js';

const FILE = fromRoot('src/core/word-search/tables.ts');
const { toTiles } = await tsImport('../../src/core/language/alphabet.ts', import.meta.url);
const { toPlain } = await tsImport('../../src/core/word-search/canvas.ts', import.meta.url);
const frozen = existsSync(FILE) ? await tsImport(FILE, import.meta.url) : {};

function letterCounts(language) {
  const spelling = spellingOf(language);
  const tiles = LANGUAGES[language].lengths
    .flatMap((length) => readList(listPath(WORDS_DIRECTORY, language, 'frozen', length), { spelling }))
    .flatMap((word) => toTiles(word, spelling.alphabet));
  const counts = new Map();
  for (const tile of tiles.sort()) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return [...counts]
    .map(([tile, count]) => [tile, Math.round((1000 * count) / tiles.length)])
    .flatMap(([tile, share]) => (share ? tile + share : []))
    .join('');
}

function offensive(language) {
  const spelling = spellingOf(language);
  const short = readFileSync(fromRoot('scripts/words/short-offensive.txt'), 'utf8')
    .split('\n')
    .flatMap((line) => (line.startsWith(`${language} `) ? line.split(' ').slice(1) : []));
  const listed = readList(listPath(WORDS_DIRECTORY, language, 'offensive'), { spelling });
  const words = [...new Set([...listed, ...short].map((word) => toPlain(spelling.fold(word))))].sort();
  return words.join(' ');
}

const table = (name, make) =>
  `export const ${name}: ReadonlyMap<string, string> = new Map([\n${Object.keys(LANGUAGES)
    .map((language) => `  ['${language}', '${frozen[name]?.get(language) ?? make(language)}'],\n`)
    .join('')}]);\n`;

writeFileSync(
  FILE,
  `// Written by scripts/words/word-search-tables.js, and frozen: any change here changes grids that people have printed.

/** By language: each tile, and how often it comes in a thousand tiles of the built-in answers. */
// prettier-ignore
${table('LETTER_COUNTS', letterCounts)}
/** By language, without accents: what a grid must not spell by chance. */
// prettier-ignore
${table('OFFENSIVE', offensive)}`,
);
