// A script of its own: the page of a code with several games, in play.html and in the one file.
import { html, nothing, type TemplateResult } from 'lit';
import { type Offer, OFFER_MESSAGES } from '../../components/shared/hand-in/hand-in.js';
import { guardDoubleTap } from '../../components/shared/double-tap.js';
import { icon } from '../../components/shared/icons.js';
import { controlStyles } from '../../components/shared/styles/controls.styles.js';
import { themeStyles } from '../../components/shared/styles/theme.styles.js';
import { isObject } from '../../core/checks.js';
import { type PuzzleCode, puzzlesIn } from '../../core/codes/puzzle-set.js';
import { type GameName, GAMES, type PuzzleSettings } from '../../core/games.js';
import type { Result } from '../../core/results/result.js';
import { isResult } from '../../core/results/result-code.js';
import { define } from '../../platform/define.js';
import { CodePage } from '../code-page.js';
import { createGame } from '../create-game.js';
import type { KeptStore } from '../kept.js';
import { BackButton } from './back-button.js';
import { ART, taglineOf, whenDone } from './games.js';
import { menuStyles } from './menu.styles.js';
import { menuMessages } from './messages.js';
import { Progress } from './progress.js';

const STATUSES = {
  begun: { key: 'gameBegun', path: 'M12 4a8 8 0 1 0 .01 0M12 8v4l3 2' },
  done: { key: 'gameDone', path: 'M5 12.5l4.5 4.5L19 7.5' },
} as const;

/** A frame shares its history with the page around it, so going back there could move another frame. */
const hasOwnHistory = parent === window;

class Menu extends CodePage {
  static override styles = [themeStyles, controlStyles, menuStyles];

  /** For the menu and its games. Set it before the menu is on the page. */
  declare store?: KeptStore;

  readonly #t = this.translator(menuMessages);
  #puzzles: readonly PuzzleSettings[] = [];
  #progress = new Progress('');
  /** There if the code asks for results to be handed in. */
  #offer?: Offer;
  /** The game in play. The history entry names it too, for Back and for a reload. */
  #playing?: GameName;
  #isLeaving = false;

  constructor() {
    super();
    this.addEventListener('click', guardDoubleTap('.game'), true);
  }

  protected override open(puzzle: PuzzleCode, signal: AbortSignal): void {
    this.#puzzles = puzzlesIn(puzzle);
    this.#progress = new Progress(this.code, this.store);
    this.#offer = puzzle.handIn ? this.#createOffer(puzzle) : undefined;
    addEventListener('popstate', () => this.#followHistory(), { signal });
    addEventListener('storage', () => this.requestUpdate(), { signal });
    addEventListener('pagehide', () => this.#keepResult(), { signal });
    document.addEventListener('visibilitychange', () => this.#keepResult(), { signal });
    this.#followHistory();
  }

  /** The latest result of each game that has been played. */
  get results(): Result[] {
    this.#keepResult();
    return this.#puzzles.flatMap((puzzle) => this.#progress.resultOf(puzzle) ?? []);
  }

  #keepResult(): void {
    const result: unknown = Reflect.get(this.firstElementChild ?? {}, 'result');
    const puzzle = this.#puzzles.find(({ game }) => game === this.#playing);
    if (puzzle && isResult(result)) this.#progress.keepResult(puzzle, result);
  }

  #choose(game: GameName): void {
    history[hasOwnHistory ? 'pushState' : 'replaceState']({ game }, '');
    this.#followHistory();
  }

  #leave(): void {
    if (!hasOwnHistory) {
      history.replaceState(null, '');
      this.#followHistory();
    } else if (!this.#isLeaving) {
      // Going back takes a moment, and a second time would leave the page.
      this.#isLeaving = true;
      history.back();
    }
  }

  #followHistory(): void {
    const state: unknown = history.state;
    const puzzle = this.#puzzles.find(({ game }) => isObject(state) && game === state.game);
    const before = this.#playing;
    this.#isLeaving = false;
    if (puzzle?.game === before) return;
    this.#keepResult();
    this.#playing = puzzle?.game;
    const element = puzzle && this.#createGame(puzzle);
    this.replaceChildren(element ?? '');
    this.requestUpdate();
    void this.updateComplete.then(() =>
      (element ?? this.renderRoot.querySelector<HTMLElement>(`[value="${before}"]`))?.focus(),
    );
  }

  #createGame(puzzle: PuzzleSettings): HTMLElement {
    const element = Object.assign(createGame(puzzle, this.code), { store: this.store });
    // The menu has already shown what a welcome screen does.
    element.toggleAttribute('skip-welcome');
    // The menu hands in every game at once.
    element.setAttribute('hand-in', 'false');
    element.addEventListener('jordle-result', ({ detail }) => this.#progress.keepResult(puzzle, detail));
    const offer = this.#offer;
    const offerHandIn = (): void =>
      element.prepend(Object.assign(document.createElement('jordle-hand-in'), { slot: 'finish', offer }));
    if (offer) element.addEventListener('jordle-result', offerHandIn, { once: true });
    for (const slot of ['tools', 'finish'])
      element.append(Object.assign(new BackButton(), { slot, onclick: () => this.#leave() }));
    element.addEventListener(`${puzzle.game}-start`, () => this.#progress.begin(puzzle));
    // Until it has loaded, a game has no board or field to take the keys.
    element.addEventListener(`${puzzle.game}-start`, () => queueMicrotask(() => element.focus()), {
      once: true,
    });
    whenDone(puzzle, element, () => this.#progress.finish(puzzle));
    return element;
  }

  protected override updated(): void {
    for (const button of this.firstElementChild?.children ?? [])
      if (button instanceof BackButton) button.label = this.#t('menu');
  }

  protected override renderPage({ heading }: PuzzleCode): TemplateResult {
    const t = this.#t;
    const title = html`<bdi>${heading ?? t('chooseGame')}</bdi>`;
    if (this.#playing)
      return html`<h1 class="unseen">${title}</h1>
        <slot></slot>`;
    const total = this.#puzzles.length;
    const done = this.#puzzles.filter((puzzle) => this.#progress.statusOf(puzzle) === 'done').length;
    return html`<div class="menu">
      <header>
        <h1>${title}</h1>
        <jordle-full-screen></jordle-full-screen>
        <p>
          <span class="steps"
            >${this.#puzzles.map((_, step) => html`<i class=${step < done ? 'done' : ''}></i>`)}</span
          >
          ${t('gamesDone', { done, total })}
        </p>
      </header>
      <ul>
        ${this.#puzzles.map((puzzle) => this.#renderChoice(puzzle))}
      </ul>
      ${this.#offer && this.results.length ? html`<jordle-hand-in .offer=${this.#offer}></jordle-hand-in>` : nothing}
    </div>`;
  }

  #createOffer({ wordLang, lang }: PuzzleCode): Offer {
    return {
      t: this.translator(OFFER_MESSAGES),
      results: () => this.results,
      wordLang: wordLang ?? lang,
      reportUrl: this.getAttribute('report-url'),
      titleOf: (game) => this.#t(GAMES[game].titleKey),
    };
  }

  #renderChoice(puzzle: PuzzleSettings): TemplateResult {
    const t = this.#t;
    const { game } = puzzle;
    const status = this.#progress.statusOf(puzzle);
    return html`<li>
      <button class="game ${status ?? ''}" value=${game} @click=${() => this.#choose(game)}>
        <span class="art"><svg viewBox="0 0 64 48" aria-hidden="true">${ART[game]}</svg></span>
        <span class="text"><b>${t(GAMES[game].titleKey)}</b> <span>${taglineOf(puzzle, t)}</span></span>
        ${status ? html`<span class="status">${icon(STATUSES[status].path)}${t(STATUSES[status].key)}</span>` : nothing}
      </button>
    </li>`;
  }
}

define('jordle-menu', Menu);
