// Writes the manifest of the built-in languages, from the word lists and the translations that exist.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { LANGUAGES } from '../words/languages.js';

/** A translation's file is named after its language, as `es.ts` is. */
const TRANSLATION_FILE = /^([a-z]{2,3})\.ts$/;

export const translationsAmong = (files) =>
  files.flatMap((file) => TRANSLATION_FILE.exec(file)?.[1] ?? []).sort();

/**
 * The manifest's source. Every import is written out, because bundles.js makes a lazy file of each.
 *
 * @param {Record<string, { lengths: number[] }>} wordLanguages
 * @param {string[]} i18nFiles The names in src/i18n.
 */
export function manifestSource(wordLanguages, i18nFiles) {
  const translations = translationsAmong(i18nFiles);
  const lengths = Object.entries(wordLanguages).map(([lang, { lengths }]) => [lang, lengths]);
  const lists = lengths.flatMap(([lang, all]) => all.map((length) => `${lang}-${length}`));
  const loaders = (folder, names) =>
    names.map((name) => `  '${name}': () => import('../../${folder}/${name}.js'),`).join('\n');
  return `// Written by scripts/build/languages.js; do not edit.
import type { WordList } from '../../core/words/word-list.js';
import type { Messages } from '../../i18n/messages.js';

type Files<Module> = Readonly<Partial<Record<string, () => Promise<Module>>>>;

/** The lengths of the built-in words, by language. */
export const WORD_LENGTHS: Readonly<Record<string, readonly number[]>> = ${JSON.stringify(Object.fromEntries(lengths))};

/** The interface languages other than English. */
export const TRANSLATIONS: readonly string[] = ${JSON.stringify(translations)};

/** By language and length, as in \`en-5\`. */
export const WORD_FILES: Files<{ default: () => WordList; licence?: string }> = {
${loaders('words/generated', lists)}
};

export const TRANSLATION_FILES: Files<{ default: Messages }> = {
${loaders('i18n', translations)}
};
`;
}

export async function writeLanguageManifest() {
  const source = manifestSource(LANGUAGES, await readdir(fromRoot('src/i18n')));
  await mkdir(fromRoot('src/platform/generated'), { recursive: true });
  await writeFile(fromRoot('src/platform/generated/languages.ts'), source);
}
