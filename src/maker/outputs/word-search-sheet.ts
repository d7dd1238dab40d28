import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { renderLoop } from '../../components/jordle-word-search/loop.js';
import { chooseWords } from '../../core/grids/words.js';
import { type Alphabet, toCapitals } from '../../core/language/alphabet.js';
import { readEntries } from '../../core/lists/entries.js';
import { namesPicture } from '../../core/lists/pictures.js';
import { runInSlices } from '../../core/slices.js';
import { layOut } from '../../core/word-search/layout.js';
import { type HiddenWord, lengthsOf, type WordSearch } from '../../core/word-search/puzzle.js';
import type { WordSearchSheet } from '../../core/word-search/sheet.js';

type Settings = WordSearchSheet['settings'];

function renderGrid({ rows, words }: WordSearch, { lang, rtl }: Alphabet, isKey: boolean): TemplateResult {
  const cell = (letter: string): TemplateResult =>
    html`<span class=${/\p{L}{2}/u.test(letter) ? 'wide' : nothing}>${toCapitals(letter, lang)}</span>`;
  return html`<div class="search-grid" dir=${rtl ? 'rtl' : 'ltr'} translate="no" .style=${`--columns:${rows[0].length}`}>
    ${isKey ? words.map((word) => renderLoop(word, rows, '')) : nothing}
    ${rows.map((row) => html`<div>${row.map(cell)}</div>`)}
  </div>`;
}

/** What paper can show of a clue. Only pictures that are in the list itself are drawn: the maker asks no other site. */
function printedClue({ entry: { clue = '', image = clue } }: HiddenWord): unknown[] {
  const picture = image.startsWith('data:image/') && html`<img src=${image} alt="Picture" />`;
  const text = clue && clue !== (picture && image) && !namesPicture(clue) && html`<bdi>${clue}</bdi>`;
  return [picture, text].filter(Boolean);
}

async function draw(settings: Settings, list: readonly unknown[]): Promise<TemplateResult> {
  const { seed = '', directions = 'medium', size, accents, show } = settings;
  const language = { lang: settings.wordLang ?? settings.lang, digraphs: settings.digraphs === 'on' };
  const { entries } = readEntries(list, language);
  const chosen = chooseWords(entries, { ...language, seed, accents });
  const { alphabet } = chosen;
  const puzzle = await runInSlices(layOut(chosen, { seed, directions, size }), {});
  if (!puzzle.words.length) return html`<p>No word of the list fits in a grid of this size.</p>`;
  const spelled = ({ entry }: HiddenWord): TemplateResult =>
    html`<b><bdi>${toCapitals(entry.word, alphabet.lang)}</bdi></b>`;
  const asked = (word: HiddenWord): unknown => {
    const clue = show === 'clues' ? printedClue(word) : [];
    return clue.length ? html`${clue} ${lengthsOf(word)}` : spelled(word);
  };
  const listOf = (item: (word: HiddenWord) => unknown): TemplateResult =>
    html`<ol class="search-list">
      ${puzzle.words.map((word) => html`<li>${item(word)}</li>`)}
    </ol>`;
  const leftOut = puzzle.unplaced.map(({ entry }) => `\u2068${entry.word}\u2069`).join(', ');
  return html`${renderGrid(puzzle, alphabet, false)}${listOf(asked)}
    <div class="answer-key">
      <h3>Answer key</h3>
      ${renderGrid(puzzle, alphabet, true)}${listOf(spelled)}
      ${leftOut ? html`<p>Not in the grid: ${leftOut}.</p>` : nothing}
      ${entries.length > chosen.words.length ? html`<p>Words drawn from the list: ${chosen.words.length} of ${entries.length}.</p>` : nothing}
    </div>`;
}

/** The maker draws often, and lays each puzzle out once. */
const drawn = new WeakMap<Settings, Promise<TemplateResult>>();

/** The grid and its list; then, on a page of its own, the grid with every word looped. */
export function renderWordSearch({ settings }: WordSearchSheet): TemplateResult {
  const { words } = settings;
  if (typeof words !== 'object') return html`<p>Add a list of your own to print a word search.</p>`;
  const sheet = drawn.get(settings) ?? draw(settings, words);
  drawn.set(settings, sheet);
  return html`${until(sheet, html`<p>Laying out the grid…</p>`)}`;
}
