import { html, nothing, type TemplateResult } from 'lit';
import { Feature } from '../shared/feature.js';
import { moveFocus } from '../shared/roving-focus.js';
import type { Board } from '../../core/concentration/board.js';
import { renderFrame } from '../shared/frame.js';
import { iconButton } from '../shared/icons.js';
import { renderCard } from './card.js';
import type Menu from './menu.js';
import type Players from './players.js';
import type { Session } from './session.js';
import { describeStatus } from './status.js';

const MENU_ICON = 'M4 7h16M4 12h16M4 17h16';

/** Draws a session. */
export class View {
  readonly #session: Session;
  readonly #menu: Feature<Menu, Session>;
  readonly #players: Feature<Players, Session>;
  #tabStop = 1;

  constructor(session: Session) {
    this.#session = session;
    this.#menu = new Feature(session, () => import('./menu.js'));
    this.#players = new Feature(session, () => import('./players.js'));
  }

  render(): TemplateResult {
    const { shell, t, loader } = this.#session;
    const menu = this.#menu.value;
    return renderFrame(shell, {
      heading: shell.settings.heading ?? t('concentration'),
      tagline: t('concentrationTagline'),
      loader,
      tools: (help) => [
        help,
        iconButton(t('menu'), MENU_ICON, this.#toggleMenu, 'menu-button', Boolean(menu?.isOpen)),
        menu?.render(),
      ],
      body: () => this.#body(),
    });
  }

  readonly #toggleMenu = async (): Promise<void> => (await this.#menu.load()).toggle();

  #body(): TemplateResult {
    const session = this.#session;
    const { board, phase, t, shell } = session;
    const isOver = phase === 'won' || phase === 'quit';
    const players = shell.settings.players > 1 ? this.#players.wanted : undefined;
    const action = (): void => {
      if (isOver) session.restart();
      else session.endPreview();
      shell.host.focus({ preventScroll: true });
    };
    // While a board loads, an empty span holds the focus for it.
    return html`${board && [this.#totals(board), players?.render(board)]}
      <div class="table">
        ${board && phase !== 'loading' ? this.#grid(board) : html`<span tabindex="-1"></span>`}
      </div>
      <div class="tray">
        <p part="status" role="status">${describeStatus(session, board && players?.describe(board))}</p>
        ${
          isOver || phase === 'preview'
            ? html`<button class="pill" @click=${action}>${t(isOver ? 'playAgain' : 'ready')}</button>`
            : nothing
        }
      </div>
      ${isOver ? html`<slot name="finish"></slot>` : nothing}`;
  }

  #totals({ pairs, matched, moves }: Board): TemplateResult {
    const { t, phase, time, previewLeft, saving } = this.#session;
    // After a win, the status has the moves and the time.
    const best = phase === 'won' && saving.value?.render();
    return html`<p class="totals">
      ${
        phase === 'preview'
          ? html`<b role="timer">${t('secondsLeft', { count: Math.ceil(previewLeft / 1000) })}</b>`
          : html`<span>${t('pairsFound', { found: matched.length / 2, count: pairs.length })}</span>
              ${best || html`<span>${t('moves', { count: moves.length })}</span> <span role="timer">${time}</span>`}`
      }
    </p>`;
  }

  #grid({ cards, columns }: Board): TemplateResult {
    const session = this.#session;
    const rows = Math.ceil(cards.length / columns);
    const tabStop = cards[this.#tabStop - 1] ? this.#tabStop : 1;
    const row = (_: unknown, index: number): TemplateResult =>
      html`<div role="row">
        ${cards.slice(index * columns, (index + 1) * columns).map((_face, column) => {
          const card = index * columns + column + 1;
          return renderCard(session, card, card === tabStop);
        })}
      </div>`;
    // Letters look best on squares; words and pictures take what room there is.
    const stretch = session.drawOwnFace ? 1.6 : 1;
    return html`<div
      part="board"
      role="grid"
      aria-label=${session.t('cards')}
      translate="no"
      .style=${`--_columns:${columns};--_rows:${rows};--_stretch:${stretch}`}
      @keydown=${moveFocus}
      @focusin=${this.#onFocus}
    >
      ${Array.from({ length: rows }, row)}
    </div>`;
  }

  readonly #onFocus = (event: Event): void => {
    this.#tabStop = Number((event.target as HTMLButtonElement).value);
    this.#session.shell.update();
  };
}
