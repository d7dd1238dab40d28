import type { ReactiveController } from 'lit';
import type { BoardContext } from '../context.js';

/** In pixels: room for the focus ring, clear of the fading edge. */
const MARGIN = 20;

/** Scrolls only the table, where `scrollIntoView` would move the page too. */
function reveal(table: HTMLElement, card: Element | null | undefined): void {
  // The card itself may be in mid-turn.
  const cell = card?.parentElement?.getBoundingClientRect();
  if (!cell) return;
  const { top, bottom } = table.getBoundingClientRect();
  table.scrollTop += Math.min(cell.top - top - MARGIN, Math.max(0, cell.bottom - bottom + MARGIN));
}

/** On a board that scrolls or changes its shape, keeps the card that matters in view, and the focus on its card. */
export class Scrolling implements ReactiveController {
  /** Whether the last row of this round has been in view. */
  hasSeenEnd = false;
  readonly #game: BoardContext;
  #last: { cards?: unknown; view?: string; picked?: number } = {};

  constructor(game: BoardContext) {
    this.#game = game;
    const { element } = game.host;
    element.addController(this);
    element.renderRoot.addEventListener('scroll', () => this.#checkEnd(), true);
    element.renderRoot.addEventListener('focusin', ({ target }) => {
      const table = game.host.find('.table');
      const card = game.host.find('.table :focus-visible');
      // Under a mouse button that is still down, the card must stay where it is.
      if (table && card === target) reveal(table, card);
    });
  }

  hostUpdated(): void {
    const { shown, own, host } = this.#game;
    const table = host.find('.table');
    if (!shown || !own?.shape || !table) return;
    const { cards, up } = shown.board;
    const last = this.#last;
    const [view, picked] = [`${shown.stage} ${own.shape.columns} ${own.shape.style}`, up.at(-1)];
    this.#last = { cards, view, picked };
    if (cards !== last.cards && !up.length && !shown.board.matched.length) {
      this.hasSeenEnd = false;
      table.scrollTop = 0;
    }
    // With other columns, the button that has the focus shows another card.
    if (host.find('.table button:focus:not([tabindex="0"])'))
      host.find('.table [tabindex="0"]')?.focus({ preventScroll: true });
    if (view !== last.view) reveal(table, host.find('.table button:focus'));
    if (picked && picked !== last.picked) reveal(table, host.find(`.table [value="${picked}"]`));
    this.#checkEnd();
  }

  /** A phone shows no scroll bar, so the table's lower edge fades while there are cards beyond it. */
  #checkEnd(): void {
    const { host, own } = this.#game;
    const table = host.find('.table');
    if (!own?.shape || !table) return;
    const hasMore = table.scrollHeight - table.scrollTop - table.clientHeight > MARGIN / 2;
    table.toggleAttribute('data-more', hasMore);
    if (hasMore || this.hasSeenEnd) return;
    this.hasSeenEnd = true;
    host.update();
  }
}
