// A lazy file: all that it takes to read a list, and to tile and type its words.
import { fingerprint } from '../../../core/fingerprint.js';
import { MAX_GRID_WORDS } from '../../../core/grids/grid-word.js';
import { BUILT_IN_LENGTH, BUILT_IN_WORDS } from '../../../core/grids/limits.js';
import type { GridSettings } from '../../../core/grids/settings.js';
import { chooseWords, type GridWords } from '../../../core/grids/words.js';
import type { Entry } from '../../../core/lists/entry.js';
import type { GameHost } from '../game-host.js';
import { loadListedWords, readOwnWords } from '../word-lists.js';

/** A list, from which grids are dealt. */
export interface GridList {
  /** Tells it from other lists. */
  readonly name: string;
  /** The length of an own list. */
  readonly total?: number;
  /** Each seed draws other words from it. */
  readonly isDrawn: boolean;
  wordsFor(seed: string): GridWords;
}

/** The own list that the settings give, or else the language's built-in words. */
export default async function loadList(host: GameHost<GridSettings>, lang: string): Promise<GridList> {
  const { words, accents, digraphs } = host.settings;
  if (words === undefined) {
    const { list, hasDigraphs } = await loadListedWords(host, lang, BUILT_IN_LENGTH);
    const entries = list.frozen.map((word): Entry => ({ word }));
    const options = { lang, accents, digraphs: hasDigraphs, count: BUILT_IN_WORDS };
    return {
      name: 'built-in',
      isDrawn: true,
      wordsFor: (seed) => chooseWords(entries, { ...options, seed }),
    };
  }
  const entries = await readOwnWords(host, lang, words);
  return {
    name: fingerprint(entries.map(({ word }) => word).join()),
    total: entries.length,
    isDrawn: entries.length > MAX_GRID_WORDS,
    wordsFor: (seed) => chooseWords(entries, { seed, lang, accents, digraphs: digraphs === 'on' }),
  };
}
