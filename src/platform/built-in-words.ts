import type { WordList } from '../core/words/word-list.js';
import { afterPaint, importFresh } from './lazy.js';
import { registry } from './registry.js';

export type WordFile = () => Promise<{ default: () => WordList }>;

export const englishFile: WordFile = () => import('../words/generated/en-5.js');

/** Loads and unpacks a list once for the whole page, and never ahead of the first paint. */
export async function loadWordFile(name: string, file: WordFile): Promise<WordList> {
  if (!registry.words.has(name)) {
    await afterPaint();
    const { default: unpack } = await importFresh(file);
    if (!registry.words.has(name)) registry.words.set(name, unpack());
  }
  return registry.words.get(name) as WordList;
}
