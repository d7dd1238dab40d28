// What the sheets of the games on one grid share.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { CrosswordSheet } from '../../core/definition/sheet.js';
import { chooseWords, type GridWords } from '../../core/grids/words.js';
import { readEntries } from '../../core/lists/entries.js';
import type { Entry } from '../../core/lists/entry.js';
import { namesPicture } from '../../core/lists/pictures.js';

type Settings = CrosswordSheet['settings'];

/** The words that the element would put on its first grid. */
export interface SheetWords extends GridWords {
  readonly seed: string;
  /** The length of their list. */
  readonly total: number;
}

/** `undefined` without a list of the user's own. */
export function wordsOf({
  words,
  seed = '',
  wordLang,
  lang,
  digraphs,
  accents,
}: Settings): SheetWords | undefined {
  if (typeof words !== 'object') return undefined;
  const language = { lang: wordLang ?? lang, digraphs: digraphs === 'on' };
  const { entries } = readEntries(words, language);
  return { ...chooseWords(entries, { ...language, seed, accents }), seed, total: entries.length };
}

/** A clue's text, unless it only names a picture. */
export const clueInWords = ({ clue = '' }: Entry): string => (namesPicture(clue) ? '' : clue);

/** What paper can show of a clue. Only pictures that are in the list itself are drawn: the maker asks no other site. */
export function printedClue(entry: Entry): unknown[] {
  const image = entry.image ?? entry.clue;
  const text = clueInWords(entry);
  return [
    image?.startsWith('data:image/') && html`<img src=${image} alt="The clue" />`,
    text && html`<bdi>${text}</bdi>`,
  ].filter(Boolean);
}

export const renderDraw = ({ words, total }: SheetWords): unknown =>
  total > words.length ? html`<p>Words drawn from the list: ${words.length} of ${total}.</p>` : nothing;

/** The maker draws often, and lays each puzzle out once. */
const drawn = new WeakMap<Settings, unknown>();

export function renderLaidOut(
  settings: Settings,
  draw: (words: SheetWords) => Promise<TemplateResult>,
): TemplateResult {
  if (!drawn.has(settings)) {
    const words = wordsOf(settings);
    drawn.set(settings, words ? draw(words) : html`<p>Add a list of your own to print this game.</p>`);
  }
  return html`${until(drawn.get(settings), html`<p>Laying out the grid…</p>`)}`;
}
