import { html, nothing, type TemplateResult } from 'lit';
import { anagramOf } from '../../core/crossword/anagram.js';
import { buildCrossword } from '../../core/crossword/from-words.js';
import {
  type Cell,
  type Crossword,
  type Direction,
  DIRECTIONS,
  type Slot,
} from '../../core/crossword/puzzle.js';
import type { CrosswordSheet } from '../../core/definition/sheet.js';
import { toCapital, toCapitals } from '../../core/language/alphabet.js';
import { runInSlices } from '../../core/slices.js';
import { printedClue, renderDraw, renderLaidOut } from './laid-out.js';

function renderGrid({ width, height, cells, alphabet }: Crossword, isKey: boolean): TemplateResult {
  const renderCell = ({ row, column, number, tile }: Cell): TemplateResult =>
    html`<span .style=${`grid-area:${row + 1}/${column + 1}`}
      ><small>${number}</small>${isKey ? toCapital(tile, alphabet.lang) : nothing}</span
    >`;
  return html`<div
    class="crossword-grid"
    dir=${alphabet.rtl ? 'rtl' : 'ltr'}
    translate="no"
    .style=${`--columns:${width};--rows:${height}`}
  >
    ${cells.map(renderCell)}
  </div>`;
}

function renderClues({ slots }: Crossword, text: (slot: Slot) => unknown): TemplateResult {
  const section = (direction: Direction): unknown => {
    const own = slots.filter((slot) => slot.direction === direction);
    return own.length
      ? html`<div>
          <h4>${direction === 'across' ? 'Across' : 'Down'}</h4>
          <ol>
            ${own.map((slot) => html`<li value=${slot.number}>${text(slot)}</li>`)}
          </ol>
        </div>`
      : nothing;
  };
  return html`<div class="crossword-clues">${DIRECTIONS.map(section)}</div>`;
}

/** The empty grid and its clues; then, on a page of its own, the full grid. */
export const renderCrossword = ({ settings }: CrosswordSheet): TemplateResult =>
  renderLaidOut(settings, async (words) => {
    const puzzle = await runInSlices(buildCrossword(words, words.seed), {});
    // A sound, or a picture from elsewhere, cannot be printed.
    const clueOf = (slot: Slot): unknown => {
      const printed = printedClue(slot.entry);
      return html`${printed.length ? printed : html`Anagram: <bdi>${anagramOf(slot, puzzle)}</bdi>`}
      ${slot.entry.remark ? html`<bdi>(${slot.entry.remark})</bdi>` : nothing} (${slot.lengths})`;
    };
    const answerOf = ({ entry }: Slot): unknown =>
      html`<bdi>${toCapitals(entry.word, puzzle.alphabet.lang)}</bdi>`;
    return html`${renderGrid(puzzle, false)}${renderClues(puzzle, clueOf)}
      <div class="answer-key">
        <h3>Answer key</h3>
        ${renderGrid(puzzle, true)}${renderClues(puzzle, answerOf)}${renderDraw(words)}
      </div>`;
  });
