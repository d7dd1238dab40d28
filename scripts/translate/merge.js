import { readTranslation, translatedLanguages, writeTranslation } from './files.js';
import { readSheet } from './sheet.js';

/** Puts a sheet's messages into the files, and resolves to all the translations. A bad sheet changes nothing. */
export async function mergeSheet(folder, sheet, english) {
  const added = readSheet(sheet, english);
  const translations = [];
  for (const lang of new Set([...translatedLanguages(folder), ...Object.keys(added)])) {
    const before = await readTranslation(folder, lang);
    const entries = Object.entries({ ...before.messages, ...added[lang] });
    const translation = {
      ...before,
      messages: Object.fromEntries(entries.filter(([key]) => key in english)),
    };
    await writeTranslation(folder, translation, english);
    translations.push(translation);
  }
  return translations;
}
