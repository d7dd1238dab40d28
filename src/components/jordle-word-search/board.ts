import { html, nothing, type TemplateResult } from 'lit';
import { type Cell, cellsOf, isOnGrid, isSameCell, type Line } from '../../core/word-search/lines.js';
import type { WordSearch } from '../../core/word-search/puzzle.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { Controller } from './controller.js';
import { cursorAfter } from './cursor.js';
import { hueOf } from './hues.js';
import { renderLoop } from './loop.js';
import { Pointer } from './pointer.js';

/** The grid of letters, with the loops on it and the keyboard's cursor. */
export class Board {
  readonly #game: Controller;
  readonly #pointer: Pointer;
  #cursor: Cell = [0, 0];

  constructor(game: Controller) {
    this.#game = game;
    this.#pointer = new Pointer(game);
  }

  /** What is being selected, by the pointer or by the keys. */
  get selection(): Line | undefined {
    const { anchor } = this.#game.progress;
    if (this.#pointer.line || !anchor) return this.#pointer.line;
    const line = { from: anchor, to: this.#cursor };
    return cellsOf(line).length ? line : { from: anchor, to: anchor };
  }

  focusOn([row, column]: Cell): void {
    const cell = this.#game.host.find('[role=grid]')?.children[row]?.children[column];
    if (cell instanceof HTMLElement) cell.focus();
  }

  render({ puzzle: { rows, words }, alphabet }: Dealt<WordSearch>): TemplateResult {
    const [game, pointer] = [this.#game, this.#pointer];
    const { found, hinted, anchor } = game.progress;
    if (!isOnGrid(this.#cursor, rows)) this.#cursor = [0, 0];
    const { selection } = this;
    const missed = game.remark?.missed;
    const start = hinted === undefined ? undefined : words[hinted].from;
    const foundCells = new Set(found.flatMap((word) => cellsOf(words[word]).map(String)));
    const chosenCells = new Set(selection && cellsOf(selection).map(String));
    const renderCell = (letter: string, cell: Cell): TemplateResult =>
      // prettier-ignore
      html`<div role="gridcell" part="cell${foundCells.has(String(cell)) ? ' found' : ''}${chosenCells.has(String(cell)) ? ' selected' : ''}"
        class=${letter.length > 1 && /\p{L}{2}/u.test(letter) ? 'wide' : nothing}
        aria-selected=${anchor && isSameCell(anchor, cell) ? 'true' : nothing}
        tabindex=${isSameCell(cell, this.#cursor) ? 0 : -1}>${game.toCapitals(letter)}</div>`;
    return html`<div class="table">
      <div part="board" dir=${alphabet.rtl ? 'rtl' : 'ltr'}>
        ${found.map((word) => renderLoop(words[word], rows, `found ${hueOf(word)}`))}
        ${missed && !selection ? renderLoop(missed, rows, 'missed') : nothing}
        ${start ? renderLoop({ from: start, to: start }, rows, 'hinted') : nothing}
        ${selection ? renderLoop(selection, rows, 'selected') : nothing}
        <div
          role="grid"
          translate="no"
          aria-label=${game.t('searchGrid')}
          @pointerdown=${pointer.down}
          @pointermove=${pointer.move}
          @pointerup=${pointer.up}
          @pointerleave=${pointer.leave}
          @pointercancel=${pointer.cancel}
          @focusin=${this.#onFocus}
          @click=${this.#onClick}
          @keydown=${this.#onKey}
        >
          ${rows.map(
            (letters, row) =>
              html`<div role="row" lang=${alphabet.lang}>
                ${letters.map((letter, column) => renderCell(letter, [row, column]))}
              </div>`,
          )}
        </div>
      </div>
    </div>`;
  }

  #cellOf({ target }: Event): Cell | undefined {
    const placeOf = (element: Element): number =>
      [...(element.parentElement?.children ?? [])].indexOf(element);
    const cell = target instanceof Element ? target.closest('[role=gridcell]') : null;
    return cell?.parentElement ? [placeOf(cell.parentElement), placeOf(cell)] : undefined;
  }

  readonly #onFocus = (event: FocusEvent): void => {
    this.#cursor = this.#cellOf(event) ?? this.#cursor;
    this.#game.host.update();
  };

  /** A screen reader or a script may click without a pointer. */
  readonly #onClick = (event: MouseEvent): void => {
    const cell = !event.detail && this.#cellOf(event);
    if (cell) this.#game.move({ type: 'pick', cell });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const game = this.#game;
    const { dealt, progress } = game;
    const { key } = event;
    if (!dealt || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cursorAfter(key, this.#cursor, dealt.puzzle.rows, dealt.alphabet);
    const isPick = key === 'Enter' || key === ' ';
    if (!next && !isPick && !(key === 'Escape' && (progress.anchor ?? this.#pointer.line))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#pointer.cancel();
    if (next) this.#moveTo(next);
    else if (!event.repeat) game.move(isPick ? { type: 'pick', cell: this.#cursor } : { type: 'cancel' });
  };

  #moveTo(cell: Cell): void {
    this.#cursor = cell;
    this.focusOn(cell);
    const { selection } = this;
    if (selection && !isSameCell(selection.from, selection.to))
      this.#game.host.announce(this.#game.spell(selection, ' '));
  }
}
