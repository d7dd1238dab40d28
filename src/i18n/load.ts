import { importFresh } from '../platform/lazy.js';
import { registry } from '../platform/registry.js';
import type { Messages } from './messages.js';

const FILES: Partial<Record<string, () => Promise<{ default: Messages }>>> = {
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  pt: () => import('./pt.js'),
};

/** One key from each game and the help. A host's table that has them all is a whole translation. */
const LANDMARKS = ['play', 'start', 'memorize', 'helpTitle'] as const;

/** Loads a built-in translation, if there is one. What a host registered stays on top of it. */
export default async function loadTranslation(language: string): Promise<void> {
  const file = FILES[language];
  if (!file || LANDMARKS.every((key) => registry.messages.get(language)?.[key])) return;
  const { default: messages } = await importFresh(file);
  registry.messages.set(language, { ...messages, ...registry.messages.get(language) });
}
