// Writes the modules that tell the coach of each language's offensive words and openers.
import { existsSync, readFileSync } from 'node:fs';
import { readList } from './read-list.js';
import { spellingOf } from './spelling.js';

const IMPORT = "import type { CoachNotes } from '../../core/words/coach-notes.js';";

/** A new language has no openers until `npm run openers`, which needs its lists packed. */
export function notesModule(paths, language) {
  const offensive = readList(paths.offensive, { spelling: spellingOf(language) });
  const openers = existsSync(paths.openers) ? readFileSync(paths.openers, 'utf8').trim() : '{}';
  return `${IMPORT}

const notes: CoachNotes = { offensive: '${offensive.join(' ')}'.split(' '), openers: ${openers} };

export default notes;
`;
}

/** Every import is written out, because bundles.js makes a lazy file of each. English comes with the coach. */
export function filesModule(languages) {
  const loaders = languages
    .filter((language) => language !== 'en')
    .map((language) => `  ${language}: () => import('./coach-${language}.js'),\n`);
  return `${IMPORT}

export const COACH_FILES: Readonly<Partial<Record<string, () => Promise<{ default: CoachNotes }>>>> = {
${loaders.join('')}};
`;
}
