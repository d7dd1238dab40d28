import { html, nothing, type TemplateResult } from 'lit';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { moveFocus } from '../shared/roving-focus.js';
import type { Board } from '../../core/concentration/board.js';
import type { Play } from '../../core/concentration/state.js';
import { formatDuration } from '../../core/duration.js';
import { renderFrame } from '../shared/frame.js';
import { iconButton } from '../shared/icons.js';
import { renderCard } from './card.js';
import type { Controller } from './controller.js';
import type Menu from './menu.js';
import type Players from './players.js';
import { describeStatus } from './status.js';
import { welcomeArt } from './welcome.js';

const MENU_ICON = 'M4 7h16M4 12h16M4 17h16';

/** Draws the card game. */
export class View {
  readonly #game: Controller;
  readonly #menu: Feature<Menu>;
  readonly #players: Feature<Players>;
  #tabStop = 1;

  constructor(game: Controller) {
    this.#game = game;
    this.#menu = lazyFeature(game, () => import('./menu.js'));
    this.#players = lazyFeature(game, () => import('./players.js'));
  }

  render(): TemplateResult {
    const game = this.#game;
    const { host, t } = game;
    const menu = this.#menu.value;
    return renderFrame(host, {
      heading: host.settings.heading ?? t('concentration'),
      tagline: t('concentrationTagline'),
      art: welcomeArt,
      game,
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
    const game = this.#game;
    const { session, phase, t, host } = game;
    const board = game.shown?.board;
    const isOver = phase === 'won' || phase === 'quit';
    const players = host.settings.players > 1 ? this.#players.loadIfNeeded() : undefined;
    const action = (): void => {
      if (isOver) game.restart();
      else session?.dispatch({ type: 'endPreview' });
      host.element.focus({ preventScroll: true });
    };
    // While a board loads, an empty span holds the focus for it.
    return html`${board && [this.#totals(board), players?.render(board)]}
      <div class="table">
        ${session && phase !== 'loading' ? this.#grid(session.state) : html`<span tabindex="-1"></span>`}
      </div>
      <div class="tray">
        <p part="status" role="status">${describeStatus(game, board && players?.describe(board))}</p>
        ${
          isOver || phase === 'preview'
            ? html`<button class="pill" @click=${action}>${t(isOver ? 'playAgain' : 'ready')}</button>`
            : nothing
        }
      </div>
      ${isOver ? html`<slot name="finish"></slot>` : nothing}`;
  }

  #totals({ pairs, matched, moves }: Board): TemplateResult {
    const { t, phase, clocks, saving } = this.#game;
    const time = formatDuration(clocks.elapsed);
    // After a win, the status has the moves and the time.
    const best = phase === 'won' && saving.value?.render();
    return html`<p class="totals">
      ${
        phase === 'preview'
          ? html`<b role="timer">${t('secondsLeft', { count: Math.ceil(clocks.previewLeft / 1000) })}</b>`
          : html`<span>${t('pairsFound', { found: matched.length / 2, count: pairs.length })}</span>
              ${best || html`<span>${t('moves', { count: moves.length })}</span> <span role="timer">${time}</span>`}`
      }
    </p>`;
  }

  #grid(play: Play): TemplateResult {
    const { cards, columns } = play.board;
    const game = this.#game;
    const rows = Math.ceil(cards.length / columns);
    const tabStop = cards[this.#tabStop - 1] ? this.#tabStop : 1;
    const row = (_: unknown, index: number): TemplateResult =>
      html`<div role="row">
        ${cards.slice(index * columns, (index + 1) * columns).map((_face, column) => {
          const card = index * columns + column + 1;
          return renderCard(game, play, card, card === tabStop);
        })}
      </div>`;
    // Letters look best on squares; words and pictures take what room there is.
    const stretch = game.drawOwnFace ? 1.6 : 1;
    return html`<div
      part="board"
      role="grid"
      aria-label=${game.t('cards')}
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
    this.#game.host.update();
  };
}
