import type { WordList } from '../core/words/word-list.js';
import { afterPaint, importFresh } from './lazy.js';
import { registry } from './registry.js';

const BUILT_IN: Record<string, (() => Promise<{ default: () => WordList }>) | undefined> = {
  'en-5': () => import('../words/generated/en-5.js'),
};

/** The list for a language and a length, or `undefined` where there is none. */
export async function loadWords(lang: string, length: number): Promise<WordList | undefined> {
  const name = `${lang}-${length}`;
  const load = BUILT_IN[name];
  if (load && !registry.words.has(name)) {
    await afterPaint();
    const { default: unpack } = await importFresh(load);
    if (!registry.words.has(name)) registry.words.set(name, unpack());
  }
  return registry.words.get(name);
}
