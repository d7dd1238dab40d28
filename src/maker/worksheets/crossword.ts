import { html, nothing, type TemplateResult } from 'lit';
import { anagramOf } from '../../core/crossword/anagram.js';
import { buildCrossword } from '../../core/crossword/from-words.js';
import { type Cell, type Crossword, DIRECTIONS, type Slot } from '../../core/crossword/puzzle.js';
import { toCapital } from '../../core/language/alphabet.js';
import {
  clueInWords,
  hasClue,
  pictureOf,
  renderClue,
  renderColumns,
  renderItem,
  renderRemark,
  renderWord,
} from './clues.js';
import { gridWordsOf, layOutVersion, renderLengths, warnOfDraw } from './grid-words.js';
import type { Sheet, SheetRequest } from './sheet.js';

function renderGrid({ width, height, cells, alphabet }: Crossword, isKey: boolean): TemplateResult {
  const renderCell = ({ row, column, number, tile }: Cell): TemplateResult =>
    html`<span .style=${`grid-area:${row + 1}/${column + 1}`}
      ><small>${number}</small>${isKey ? toCapital(tile, alphabet.lang) : nothing}</span
    >`;
  return html`<div
    class="crossword-grid"
    dir=${alphabet.rtl ? 'rtl' : 'ltr'}
    translate="no"
    aria-hidden="true"
    .style=${`--columns:${width};--rows:${height}`}
  >
    ${cells.map(renderCell)}
  </div>`;
}

export async function crosswordSheet(request: SheetRequest): Promise<Sheet> {
  const { say } = request.language;
  const words = gridWordsOf(request.puzzle);
  const grid = await layOutVersion(request, words.seed, (seed) => buildCrossword(words, seed));

  function renderSlots(item: (slot: Slot) => TemplateResult): TemplateResult {
    const items = DIRECTIONS.flatMap((direction) => {
      const slots = grid.slots.filter((slot) => slot.direction === direction);
      const heading = slots.length ? html`<li class="sheet-heading">${say(direction)}</li>` : nothing;
      return [heading, ...slots.map(item)];
    });
    return renderColumns(
      items,
      grid.slots.map(({ entry }) => clueInWords(entry)),
    );
  }

  function renderQuestion(slot: Slot): TemplateResult {
    const { number, entry, lengths } = slot;
    const clue = hasClue(entry)
      ? renderClue(entry)
      : say('anagram', { letters: `\u2068${anagramOf(slot, grid)}\u2069` });
    const text = html`${clue}${renderRemark(entry)} ${renderLengths(lengths, grid.alphabet)}`;
    return renderItem(number, text, pictureOf(entry));
  }

  return {
    version: request.version,
    name: say('crossword'),
    instruction: say('crosswordTagline'),
    parts: grid.slots.length ? [[renderGrid(grid, false), renderSlots(renderQuestion)]] : [],
    key: [renderGrid(grid, true), renderSlots(({ number, entry }) => renderItem(number, renderWord(entry)))],
    warnings: warnOfDraw(words),
  };
}
