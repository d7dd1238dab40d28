// npm run translate                 prints a sheet of the messages that are missing or faulty
// npm run translate -- --lang fi    does so for one language, which may be new
// npm run translate -- sheet.txt    merges a filled sheet into src/i18n, then prints what is still wanted
// npm run translate -- --maker      does any of that for the maker's messages, in src/i18n/maker
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fromRoot } from '../lib/paths.js';
import { readEnglish, readTranslation, translatedLanguages } from './files.js';
import { mergeSheet } from './merge.js';
import { askFor } from './sheet.js';

try {
  const { values, positionals } = parseArgs({
    options: { lang: { type: 'string' }, maker: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length > 1) throw new Error('Merge one sheet at a time.');
  const folder = fromRoot('src/i18n', values.maker ? 'maker' : '');
  const english = await readEnglish(folder);
  const languages = values.lang ? [values.lang] : translatedLanguages(folder);
  const translations = positionals.length
    ? await mergeSheet(folder, readFileSync(positionals[0], 'utf8'), english)
    : await Promise.all(languages.map((lang) => readTranslation(folder, lang)));
  console.log(askFor(translations, english) || 'Nothing is missing.');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
