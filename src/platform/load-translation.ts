import { TRANSLATION_FILES } from './generated/languages.js';
import { importFresh } from './lazy.js';
import { registry } from './registry.js';

/** One key from each game and the help. A host's table that has them all is a whole translation. */
const LANDMARKS = ['play', 'start', 'memorize', 'helpTitle'] as const;

/** Loads a built-in translation, if there is one. What a host registered stays on top of it. */
export default async function loadTranslation(language: string): Promise<void> {
  const file = TRANSLATION_FILES[language];
  if (!file || LANDMARKS.every((key) => registry.messages.get(language)?.[key])) return;
  const { default: messages } = await importFresh(file);
  registry.messages.set(language, { ...messages, ...registry.messages.get(language) });
}
