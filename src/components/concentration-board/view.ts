import { html, nothing, type TemplateResult } from 'lit';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { neighbour } from '../../core/concentration/neighbour.js';
import { countFound, countPairs } from '../../core/concentration/play.js';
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
    const { faceUp, pairs, src, puzzle } = host.settings;
    const menu = this.#menu.value;
    return renderFrame(host, {
      heading: host.settings.heading ?? t('concentration'),
      tagline: t(faceUp ? 'faceUpTagline' : 'concentrationTagline'),
      // Known before the list has loaded, so that the page does not shift.
      style: (pairs ?? src ?? puzzle) === undefined ? '' : '--_phone-height:48em',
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
    const { shown, phase, t, host } = game;
    const isOver = phase === 'won' || phase === 'quit';
    const hasPlayers = host.settings.players > 1;
    const players = hasPlayers ? this.#players.loadIfNeeded() : undefined;
    const rounds = shown?.layouts[1] && game.rounds.value;
    const pause = phase === 'between' && shown ? rounds?.describePause(shown) : undefined;
    const label = isOver ? t('playAgain') : phase === 'preview' ? t('ready') : pause?.button;
    const action = (): void => {
      if (isOver) game.restart();
      else if (pause) game.next();
      else game.session?.dispatch({ type: 'endPreview' });
      host.element.focus({ preventScroll: true });
    };
    // The scores have their room before their file arrives. While a board loads, an empty span holds the focus for it.
    return html`<div class="game">
        <div class="facts">
          ${shown && [rounds?.render(shown), this.#totals(shown)]}
          <div class="players" ?hidden=${!hasPlayers}>${shown && players?.render(shown)}</div>
        </div>
        <div class="table ${game.own ? 'own' : ''}">
          ${shown && phase !== 'loading' ? this.#grid(shown) : html`<span tabindex="-1"></span>`}
        </div>
        <div class="tray">
          <p part="status" role="status">
            ${pause?.status ?? describeStatus(game, shown && players?.describe(shown))}
          </p>
          ${
            label
              ? html`<button class="pill" part=${pause ? 'next-button' : nothing} @click=${action}>
                  ${label}
                </button>`
              : nothing
          }${game.own?.renderButton()}
        </div>
      </div>
      ${isOver ? html`<slot name="finish"></slot>` : nothing}`;
  }

  #totals(play: Play): TemplateResult {
    const { t, phase, clocks, saving } = this.#game;
    const time = formatDuration(clocks.elapsed);
    // After a win, the status has the moves and the time.
    const best = phase === 'won' && saving.value?.render();
    return html`<p class="totals counts">
      ${
        phase === 'preview'
          ? html`<b role="timer">${t('secondsLeft', { count: Math.ceil(clocks.previewLeft / 1000) })}</b>`
          : html`<span>${t('pairsFound', { found: countFound(play), count: countPairs(play) })}</span>
              ${best || html`<span>${t('moves', { count: play.board.moves.length })}</span> <span role="timer">${time}</span>`}`
      }
    </p>`;
  }

  #grid(play: Play): TemplateResult {
    const game = this.#game;
    const { cards } = play.board;
    const shape = game.own?.shape;
    const { columns } = shape ?? play.board;
    const rows = Math.ceil(cards.length / columns);
    const tabStop = cards[this.#tabStop - 1] ? this.#tabStop : 1;
    const row = (_: unknown, index: number): TemplateResult =>
      html`<div role="row">
        ${cards.slice(index * columns, (index + 1) * columns).map((_face, column) => {
          const card = index * columns + column + 1;
          return renderCard(game, play, card, card === tabStop);
        })}
      </div>`;
    const onKey = (event: KeyboardEvent): void => {
      const card = neighbour(cards, columns, this.#tabStop, event.key, game.host.localizer.dir === 'rtl');
      if (!card || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      game.host.find(`.table [value="${card}"]`)?.focus();
    };
    return html`<div
      part="board"
      role="grid"
      aria-label=${game.t('cards')}
      translate="no"
      .style=${shape?.style ?? `--_columns:${columns};--_rows:${rows}`}
      @keydown=${onKey}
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
