// Reads and writes the message tables in a folder such as src/i18n.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { translationsAmong } from '../build/languages.js';
import { fromRoot } from '../lib/paths.js';

const CREDIT = 'A model-made translation.';

const load = (path) => import(pathToFileURL(path).href);

/** Every English message, in the order of the files' names. */
export async function readEnglish(folder) {
  const english = {};
  for (const file of readdirSync(join(folder, 'en')).sort())
    Object.assign(english, ...Object.values(await load(join(folder, 'en', file))));
  return english;
}

export const translatedLanguages = (folder) => translationsAmong(readdirSync(folder));

/** A language's messages, and the note on its style that follows the credit. A new language has neither. */
export async function readTranslation(folder, lang) {
  const path = join(folder, `${lang}.ts`);
  if (!existsSync(path)) return { lang, messages: {}, credit: CREDIT, note: '' };
  const comment = /\/\*\*(.*?)\*\//s.exec(readFileSync(path, 'utf8'))?.[1] ?? CREDIT;
  const [, credit, note] = /^(.*?(?:\.|$)) ?(.*)$/.exec(comment.replace(/\s+(\* )?/g, ' ').trim());
  return { lang, messages: (await load(path)).default, credit, note };
}

/** Writes the messages in English's order. */
export async function writeTranslation(folder, { lang, messages, credit, note }, english) {
  const rows = Object.keys(english)
    .filter((key) => key in messages)
    // A no-break space would look like any other.
    .map((key) => `"${key}": ${JSON.stringify(messages[key]).replaceAll('\u00a0', '\\u00a0')},`);
  const comment = note ? `/**\n * ${credit}\n * ${note}\n */` : `/** ${credit} */`;
  const source = `import type { Messages } from './messages.js';

${comment}
const messages: Messages = {
${rows.join('\n')}
};

export default messages;
`;
  const style = await resolveConfig(fromRoot('package.json'));
  writeFileSync(join(folder, `${lang}.ts`), await format(source, { ...style, parser: 'typescript' }));
}
