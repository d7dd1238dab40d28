import { html, nothing, type TemplateResult } from 'lit';
import { isWin, type Mark, MARK_NAMES } from '../../../core/jordle/marks.js';
import type { Round } from '../../../core/jordle/state.js';
import { type Tile, toCapital } from '../../../core/language/alphabet.js';
import { findGaps } from '../../../core/language/punctuation.js';
import { gridMessages } from '../../../i18n/en/grid.js';
import { listModeMessages } from '../../../i18n/en/list-mode.js';
import { variantMessages } from '../../../i18n/en/variants.js';
import { describeRow } from '../../jordle-grid/describe-row.js';
import type { JordleHost } from '../context.js';
import type { BoardPlan } from './plan-boards.js';

const messages = { ...gridMessages, ...variantMessages, ...listModeMessages };

export interface ShownBoard {
  readonly board: Round;
  /** Counted from 0. */
  readonly index: number;
  readonly clue: unknown;
  readonly draft: readonly Tile[];
  /** It is solved, and the game goes on. */
  readonly canFold: boolean;
  readonly isFolded: boolean;
  readonly plan: BoardPlan;
  readonly onPress: () => void;
}

/** One of several boards: its number, its clue and its rows. Folded, it shows only its word. */
export function renderBoard({ localizer }: JordleHost, shown: ShownBoard): TemplateResult {
  const t = localizer.for(messages);
  const { board, index, isFolded, plan } = shown;
  const { alphabet, answer, phase, rows, puzzle, maxGuesses } = board;
  const { lang } = alphabet;
  const gaps = findGaps(puzzle.word, alphabet);
  const starts = [...answer.keys()].filter((place) => place % plan.across === 0);
  const name = t('boardNumber', { board: index + 1 });

  function renderRow(row: number, kind: string, tiles: readonly Tile[] = [], marks = ''): TemplateResult {
    // The winning row has the answer's own spelling, accents and all.
    const letters = (marks && isWin(marks) ? answer : tiles).map((tile) => toCapital(tile, lang));
    const renderTile = (_: Tile, place: number): TemplateResult => {
      const mark = marks[place] && MARK_NAMES[marks[place] as Mark];
      const gap = gaps[place] ? html`<span>${gaps[place].trim()}</span>` : nothing;
      return html`${gap}
        <div part=${mark ? `tile ${mark}` : 'tile'} .style=${`--_place:${place / answer.length}`}>
          ${letters[place]}
        </div>`;
    };
    const tilesDrawn = answer.map(renderTile);
    // Every board has the row being typed, which is no news on any of them.
    const label = kind === 'missed' ? letters.join('') : marks && describeRow(t, row + 1, letters, marks);
    return html`<div
      class="row ${kind}"
      role=${label ? 'img' : nothing}
      aria-label=${label || nothing}
      aria-hidden=${label ? nothing : 'true'}
    >
      ${starts.map((start) => html`<div>${tilesDrawn.slice(start, start + plan.across)}</div>`)}
    </div>`;
  }

  const drawn =
    phase === 'playing' ? Math.min(maxGuesses, Math.max(plan.rows, rows.length + 1)) : rows.length;
  const lines = Array.from({ length: drawn }, (_, row) =>
    row < rows.length
      ? renderRow(row, isWin(rows[row].marks) ? 'marked word' : 'marked', rows[row].tiles, rows[row].marks)
      : row > rows.length
        ? renderRow(row, 'empty')
        : renderRow(row, 'active', shown.draft),
  );
  // It was lost, or finished on another device.
  const isUntold = phase !== 'playing' && !rows.some(({ marks }) => isWin(marks));
  return html`<section
    part=${phase === 'won' ? 'board solved' : 'board'}
    class=${isFolded ? 'folded' : nothing}
    role="group"
    aria-label=${name}
  >
    <button
      class="number"
      aria-label=${name}
      aria-expanded=${shown.canFold ? !isFolded : nothing}
      @click=${shown.onPress}
    >
      <b>${index + 1}</b>
    </button>
    <div class="clue" dir=${localizer.dir}>${shown.clue}</div>
    <div class="rows">
      <div translate="no" lang=${lang}>
        ${lines}${isUntold ? renderRow(0, 'missed', answer, phase === 'won' ? 'g'.repeat(answer.length) : '') : nothing}
      </div>
      ${isFolded ? html`<small dir=${localizer.dir}>${t('foundIn', { count: rows.length })}</small>` : nothing}
    </div>
  </section>`;
}
