// What the crossword and the word search share.
import { html, type TemplateResult } from 'lit';
import type { PuzzleSettings } from '../../core/games.js';
import { chooseWords, type GridWords } from '../../core/grids/words.js';
import type { Alphabet } from '../../core/language/alphabet.js';
import { readEntries } from '../../core/lists/entries.js';
import { runInSlices, type Work } from '../../core/slices.js';
import { t } from '../language/translate.js';
import type { SheetRequest } from './sheet.js';

/** The words that the element would put on its first grid. */
export interface SheetWords extends GridWords {
  readonly seed: string;
  /** The length of their list. */
  readonly total: number;
}

export function gridWordsOf(puzzle: PuzzleSettings): SheetWords {
  if ((puzzle.game !== 'crossword' && puzzle.game !== 'word-search') || typeof puzzle.words !== 'object')
    throw new Error('A grid on paper needs a list of your own.');
  const { words, seed = '', wordLang, lang, digraphs, accents } = puzzle;
  const language = { lang: wordLang ?? lang, digraphs: digraphs === 'on' };
  const { entries } = readEntries(words, language);
  return { ...chooseWords(entries, { ...language, seed, accents }), seed, total: entries.length };
}

/** A very short list has few grids, and perhaps only one. */
const TRIES_FOR_B = 8;

/** Version A is the grid on screen. Version B is another one with the same words. */
export async function layOutVersion<Grid>(
  { version, signal }: SheetRequest,
  seed: string,
  layOut: (seed: string) => Work<Grid>,
): Promise<Grid> {
  const onScreen = await runInSlices(layOut(seed), { signal });
  for (let tried = 0; version === 'B' && tried < TRIES_FOR_B; tried++) {
    const other = await runInSlices(layOut(`${seed}:B${tried}`), { signal });
    if (JSON.stringify(other) !== JSON.stringify(onScreen)) return other;
  }
  return onScreen;
}

export const renderLengths = (lengths: string, { rtl }: Alphabet): TemplateResult =>
  html`<bdi class="sheet-whole" dir=${rtl ? 'rtl' : 'ltr'}>(${lengths})</bdi>`;

export const warnOfDraw = ({ words, total }: SheetWords): string[] =>
  total > words.length ? [t('sheetDrawn', { count: words.length, total })] : [];
