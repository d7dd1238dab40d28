import { html, nothing, type TemplateResult } from 'lit';
import { renderLoop } from '../../components/jordle-word-search/loop.js';
import type { WordSearchSheet } from '../../core/definition/sheet.js';
import { lengthsOf } from '../../core/grids/lengths.js';
import { type Alphabet, toCapitals } from '../../core/language/alphabet.js';
import { runInSlices } from '../../core/slices.js';
import { STEPS } from '../../core/word-search/canvas.js';
import { DIRECTION_COUNTS, layOut } from '../../core/word-search/layout.js';
import type { HiddenWord, WordSearch } from '../../core/word-search/puzzle.js';
import type { Directions } from '../../core/word-search/settings.js';
import { printedClue, renderDraw, renderLaidOut, type SheetWords } from './laid-out.js';

function renderGrid({ rows, words }: WordSearch, { lang, rtl }: Alphabet, isKey: boolean): TemplateResult {
  const cell = (letter: string): TemplateResult =>
    html`<span class=${/\p{L}{2}/u.test(letter) ? 'wide' : nothing}>${toCapitals(letter, lang)}</span>`;
  return html`<div
    class="search-grid"
    dir=${rtl ? 'rtl' : 'ltr'}
    translate="no"
    .style=${`--columns:${rows[0].length}`}
  >
    ${isKey ? words.map((word) => renderLoop(word, rows, '')) : nothing}
    ${rows.map((row) => html`<div>${row.map(cell)}</div>`)}
  </div>`;
}

/** By the step down, then the step across, each from -1. */
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];

/** The ways that words run, as arrows, which need no translation. */
function renderWays(directions: Directions, { rtl }: Alphabet): TemplateResult {
  const steps = STEPS.slice(0, DIRECTION_COUNTS[directions]);
  // U+FE0E asks for a plain arrow, not an emoji.
  const arrows = steps.map(([down, across]) => `${ARROWS[down + 1][(rtl ? -across : across) + 1]}\ufe0e`);
  return html`<p class="search-ways">${arrows.join(' ')}</p>`;
}

async function draw(words: SheetWords, settings: WordSearchSheet['settings']): Promise<TemplateResult> {
  const { directions = 'medium', size, show } = settings;
  const { alphabet, seed } = words;
  const puzzle = await runInSlices(layOut(words, { seed, directions, size }), {});
  if (!puzzle.words.length) return html`<p>No word of the list fits in a grid of this size.</p>`;
  const spelled = ({ entry }: HiddenWord): TemplateResult =>
    html`<b><bdi>${toCapitals(entry.word, alphabet.lang)}</bdi></b>`;
  const asked = (word: HiddenWord): unknown => {
    const clue = show === 'clues' ? printedClue(word.entry) : [];
    return clue.length ? html`${clue} (${lengthsOf(word)})` : spelled(word);
  };
  const listOf = (item: (word: HiddenWord) => unknown): TemplateResult =>
    html`<ol class="search-list">
      ${puzzle.words.map((word) => html`<li>${item(word)}</li>`)}
    </ol>`;
  const leftOut = puzzle.unplaced.map(({ entry }) => `\u2068${entry.word}\u2069`).join(', ');
  return html`${renderGrid(puzzle, alphabet, false)}${renderWays(directions, alphabet)}${listOf(asked)}
    <div class="answer-key">
      <h3>Answer key</h3>
      ${renderGrid(puzzle, alphabet, true)}${listOf(spelled)}
      ${leftOut ? html`<p>Not in the grid: ${leftOut}.</p>` : nothing} ${renderDraw(words)}
    </div>`;
}

/** The grid and its list; then, on a page of its own, the grid with every word looped. */
export const renderWordSearch = ({ settings }: WordSearchSheet): TemplateResult =>
  renderLaidOut(settings, (words) => draw(words, settings));
