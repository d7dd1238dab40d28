// Reads the two profanity lists. Neither has every language.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const CUSS = { en: 'cuss', es: 'cuss/es', fr: 'cuss/fr', it: 'cuss/it', pt: 'cuss/pt' };

/** Everything that either list holds. Much of it is harmless. */
export async function profanity(language) {
  const { cuss = {} } = CUSS[language] ? await import(CUSS[language]) : {};
  return [...Object.keys(cuss), ...(require('naughty-words')[language] ?? [])];
}
