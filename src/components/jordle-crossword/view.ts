import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { slotAt } from '../../core/crossword/progress.js';
import { watch } from '../../core/watch.js';
import { renderGridFrame } from '../shared/grid-game/frame.js';
import { iconButton } from '../shared/icons.js';
import { Keyboard } from '../shared/keyboard.js';
import { Board } from './board.js';
import { renderClueBar, renderClueLists } from './clues.js';
import type { Play } from './context.js';
import type { Controller } from './controller.js';
import { moveForPress } from './keys.js';
import { welcomeArt } from './welcome.js';

const LIST_ICON = 'M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01';
const CHECK_ICON = 'M4.5 12.5l5 5 10-11';

/** Scrolls one box alone. `scrollIntoView` would move the page as well. */
function bringIntoView(inner: Element, box: Element | null | undefined, margin = 0): void {
  const [from, to] = [inner, box ?? inner].map((element) => element.getBoundingClientRect());
  const beyond = (before: number, after: number): number =>
    Math.min(before - margin, Math.max(0, after + margin));
  box?.scrollBy(
    beyond(from.left - to.left, from.right - to.right),
    beyond(from.top - to.top, from.bottom - to.bottom),
  );
}

export class View implements ReactiveController {
  readonly #game: Controller;
  readonly #board: Board;
  readonly #keyboard: Keyboard;
  readonly #hasMoved = watch();

  constructor(game: Controller) {
    this.#game = game;
    this.#board = new Board(game);
    this.#keyboard = new Keyboard(game, (key) => game.move(moveForPress(key)));
    game.host.element.addController(this);
  }

  render(): TemplateResult {
    const game = this.#game;
    const { t, host, phase, current } = game;
    const { check, hints, keyboard } = host.settings;
    const puzzle = current?.puzzle;
    const keys =
      current &&
      keyboard !== 'none' &&
      current.puzzle.keysFor(slotAt(current.progress, current.puzzle), keyboard);
    const hasAids = phase !== 'won' && (check === 'ask' || hints !== 0);
    const renderPlay = (play: Play): unknown => [
      renderClueBar(game, play, game.news || (game.session?.state.changes ? '' : game.leftOut)),
      keys
        ? html`<div class="tray">${this.#keyboard.render(keys, play.puzzle.alphabet.lang)}</div>`
        : nothing,
    ];
    return renderGridFrame(game, {
      title: puzzle?.title || t('crossword'),
      tagline: t('crosswordTagline'),
      art: welcomeArt,
      style:
        puzzle && `--_rows:${puzzle.height};--_columns:${puzzle.width};--_keys:${keys ? keys.length : 0}`,
      tools: [
        // First, so that no other button moves when it goes.
        hasAids
          ? iconButton(t('checkOrReveal'), CHECK_ICON, () => this.#showAids(), 'check-button')
          : nothing,
        iconButton(t('clues'), LIST_ICON, () => this.#showClues(), 'clues-button'),
      ],
      body: ({ result }) =>
        current &&
        html`<div class="game ${phase}">
          ${this.#board.render(current)}
          <div class="side">
            ${renderClueLists(game, current)}${phase === 'won' ? html`<div class="finish">${result}</div>` : renderPlay(current)}
          </div>
        </div>`,
    });
  }

  hostUpdated(): void {
    const { host, current, phase } = this.#game;
    if (!this.#hasMoved(phase, current?.progress.cursor, current?.progress.direction)) return;
    const cursor = host.find('[part~=cursor]');
    if (cursor) bringIntoView(cursor, host.find('.table'), cursor.offsetWidth);
    for (const clue of host.element.renderRoot.querySelectorAll('.side .crosses'))
      bringIntoView(clue, clue.parentElement);
  }

  async #showClues(): Promise<void> {
    const game = this.#game;
    const { dialog } = await game.panels.load();
    dialog.show(() => ({
      title: game.t('clues'),
      body: game.current && renderClueLists(game, game.current, dialog.close),
    }));
  }

  async #showAids(): Promise<void> {
    const game = this.#game;
    const [aids, panels] = await Promise.all([
      game.host.needFile(() => import('./crossword-aids.js')),
      game.panels.load(),
    ]);
    aids.default(game, panels);
  }
}
