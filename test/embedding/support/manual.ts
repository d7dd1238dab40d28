import { readFileSync } from 'node:fs';
import { fromRoot } from '../../../scripts/lib/paths.js';

export const read = (page) => readFileSync(fromRoot(page), 'utf8');

/** The code blocks of a page that are in a language. */
export const examples = (page, language) =>
  [...read(page).matchAll(RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
