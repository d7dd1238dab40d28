// Cards to cut out: mixed for Concentration, or to fold into flashcards.
import { html, nothing, type TemplateResult } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import {
  clueInWords,
  hasClue,
  pictureInKey,
  pictureOf,
  renderDashAndClue,
  renderPicture,
  renderClue,
  renderColumns,
  renderItem,
  renderWord,
} from './clues.js';
import { chooseRows, inGroupsOf, inOrderOf, moveAll } from './rows.js';
import type { Sheet, SheetRequest } from './sheet.js';

/** Faces across and down a page. A folded card has two, side by side. */
const LAYOUTS = {
  large: { columns: 4, rows: 5 },
  pairs: { columns: 5, rows: 10 },
  folded: { columns: 6, rows: 9 },
};

const renderFace = (content: unknown): TemplateResult =>
  html`<li><span class="sheet-text">${content}</span></li>`;

export function cardSheet({ puzzle, version, cards, hasLargeCards, language: { say } }: SheetRequest): Sheet {
  const { rows, warnings } = chooseRows(puzzle);
  const isFolded = cards === 'folded';
  const fitsLarge = 2 * rows.length <= LAYOUTS.large.columns * LAYOUTS.large.rows;
  const layout = LAYOUTS[hasLargeCards || fitsLarge ? 'large' : cards];

  // Without a clue, a word pairs with itself, and a flashcard has a back for the pupil to fill.
  const back = (row: Entry): unknown =>
    hasClue(row) ? [renderPicture(pictureOf(row)), renderClue(row)] : isFolded ? nothing : renderWord(row);
  // Both cards of a pair are on one page, so that each page is a game.
  const parts = inGroupsOf((layout.columns * layout.rows) / 2, inOrderOf(version, rows)).map((group) => {
    const faces = group.flatMap((row) => [renderWord(row), back(row)]);
    return html`<ul
      class="cut-outs ${isFolded ? 'two-sided' : ''}"
      .style=${`--columns:${layout.columns};--rows:${layout.rows}`}
    >
      ${(isFolded ? faces : moveAll(faces, version)).map(renderFace)}
    </ul>`;
  });
  return {
    version,
    name: say(isFolded ? 'flashcards' : 'concentration'),
    instruction: say(isFolded ? 'sheetFold' : 'sheetCut'),
    parts,
    key: renderColumns(
      rows.map((row, at) => renderItem(at + 1, [renderWord(row), renderDashAndClue(row)], pictureInKey(row))),
      rows.map((row) => `${row.word} – ${clueInWords(row)}`),
    ),
    warnings,
  };
}
