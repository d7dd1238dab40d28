import { type Cell, isOnGrid, isSameCell, type Line, snap } from '../../core/word-search/lines.js';
import type { Controller } from './controller.js';

/** Turns a mouse, a pen or a finger on the grid into moves: a drag selects, and a tap picks one end. */
export class Pointer {
  /** The line that is being dragged, or that a click would select. */
  line?: Line;
  readonly #game: Controller;
  #press?: { readonly id: number; readonly from: Cell; hasLeft?: boolean };

  constructor(game: Controller) {
    this.#game = game;
  }

  readonly down = (event: PointerEvent): void => {
    const { phase, dealt } = this.#game;
    const [row, column] = this.#pointOf(event).map(Math.round);
    const from: Cell = [row, column];
    if (
      event.button ||
      !event.isPrimary ||
      phase !== 'playing' ||
      !dealt ||
      !isOnGrid(from, dealt.puzzle.rows)
    )
      return;
    this.#press = { id: event.pointerId, from };
    this.#show({ from, to: from });
    // A script's event has no pointer to capture.
    if (event.isTrusted) this.#grid?.setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const press = this.#press;
    const { dealt, progress } = this.#game;
    const from = press?.from ?? progress.anchor;
    if (!from || !dealt || (press && press.id !== event.pointerId)) return;
    const point = this.#pointOf(event);
    // A tap near the edge of a cell may slip into the next.
    if (press && !press.hasLeft && Math.hypot(point[0] - from[0], point[1] - from[1]) < 0.8) return;
    if (press) press.hasLeft = true;
    this.#show({ from, to: snap(from, point, dealt.puzzle.rows) });
  };

  readonly up = (event: PointerEvent): void => {
    if (this.#press?.id !== event.pointerId) return;
    this.move(event);
    const [{ hasLeft, from }, line] = [this.#press, this.line];
    this.cancel();
    if (!hasLeft) this.#game.move({ type: 'pick', cell: from });
    else if (line) this.#game.move({ type: 'select', line });
  };

  readonly leave = (): void => {
    if (!this.#press) this.#show(undefined);
  };

  readonly cancel = (): void => {
    this.#press = undefined;
    this.#show(undefined);
  };

  get #grid(): HTMLElement | null | undefined {
    return this.#game.host.find('[role=grid]');
  }

  #show(line: Line | undefined): void {
    const before = this.line;
    this.line = line;
    if (!line || !before || !isSameCell(line.to, before.to) || !isSameCell(line.from, before.from))
      this.#game.host.update();
  }

  /** In cells, with whole numbers at their centres. */
  #pointOf({ clientX, clientY }: PointerEvent): Cell {
    const box = this.#grid?.getBoundingClientRect();
    const { dealt } = this.#game;
    if (!box || !dealt) return [-1, -1];
    const cell = box.height / dealt.puzzle.rows.length;
    return [
      (clientY - box.top) / cell - 0.5,
      (dealt.alphabet.rtl ? box.right - clientX : clientX - box.left) / cell - 0.5,
    ];
  }
}
