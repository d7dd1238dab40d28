// A script of its own: the page of a SCORM package. It saves in the LMS alone, never in the browser.
import { css, html, nothing, type TemplateResult } from 'lit';
import { controlStyles } from '../../components/shared/styles/controls.styles.js';
import { themeStyles } from '../../components/shared/styles/theme.styles.js';
import { gamesIn, offersChoice, type PuzzleCode, puzzlesIn } from '../../core/codes/puzzle-set.js';
import { GAMES } from '../../core/games.js';
import { isResult } from '../../core/results/result-code.js';
import { gradebookMessages } from '../../i18n/en/gradebook.js';
import { savingMessages } from '../../i18n/en/saving.js';
import { define } from '../../platform/define.js';
import { CodePage } from '../code-page.js';
import { createGame } from '../create-game.js';
import type { KeptStore } from '../kept.js';
import { Attempt, type Notice } from './attempt.js';
import { deckIn } from './deck.js';
import { findApi } from './find-api.js';
import { Lms } from './lms.js';
import { VERSIONS } from './versions.js';

/** A commit can hold the page until the server answers, so moves share one. */
const COMMIT_MS = 5000;

const GAME_TAGS = Object.values(GAMES)
  .map(({ tag }) => tag)
  .join();

class ScormPage extends CodePage {
  static override styles = [
    themeStyles,
    controlStyles,
    css`
      :host {
        display: block;
      }
      button {
        flex: none;
      }
      .notice {
        display: flex;
        gap: 1em;
        align-items: center;
        justify-content: center;
        padding: 0.5em 1em;
        color: var(--_text);
        background: var(--_soft);
      }
    `,
  ];

  readonly #t = this.translator({ ...gradebookMessages, ...savingMessages });
  #attempt?: Attempt;
  #dismissed?: Notice;
  #timer?: ReturnType<typeof setTimeout>;
  #hasLeft = false;
  /** Flashcards without one draw from the built-in words, where a lesson is all that there is to do. */
  #hasList = false;

  protected override open(puzzle: PuzzleCode, signal: AbortSignal): void {
    const version = VERSIONS[this.getAttribute('version') === '2004' ? '2004' : '1.2'];
    const api = findApi(window, version.api);
    this.#attempt = api && new Attempt(new Lms(api, version), gamesIn(puzzle));
    this.#hasList = 'words' in puzzle && Boolean(puzzle.words);
    this.#commit();
    this.addEventListener('jordle-result', () => this.#commit(), { signal });
    // Phones close a hidden page without another word.
    document.addEventListener('visibilitychange', () => this.#commit(), { signal });
    // The LMS's own page may be gone by `pagehide`. Leaving can still be called off here, so this only commits.
    addEventListener('beforeunload', () => this.#commit(), { signal });
    addEventListener('pagehide', ({ persisted }) => (persisted ? this.#commit() : this.#leave()), { signal });
    this.replaceChildren(Object.assign(this.#createContent(puzzle), { store: this.#createStore() }));
  }

  #createContent(puzzle: PuzzleCode): HTMLElement {
    if (offersChoice(puzzle)) {
      const menu = document.createElement('jordle-menu');
      menu.setAttribute('puzzle', this.code);
      return menu;
    }
    const game = createGame(puzzlesIn(puzzle)[0], this.code);
    game.append(Object.assign(document.createElement('jordle-full-screen'), { slot: 'tools' }));
    return game;
  }

  #createStore(): KeptStore {
    const records = this.#attempt?.records ?? new Map<string, string>();
    return {
      get: (key) => records.get(key),
      set: (key, text) => {
        records.delete(key);
        records.set(key, text);
        this.#send();
        this.#commitSoon();
      },
    };
  }

  #send(): void {
    if (this.#hasLeft) return;
    const game = this.querySelector(GAME_TAGS);
    const result = game && 'result' in game && game.result;
    const deck = this.#hasList && game && 'state' in game ? deckIn(game.state) : undefined;
    if (isResult(result)) this.#attempt?.add(result, deck);
    this.#attempt?.send(performance.now());
    this.requestUpdate();
  }

  #commitSoon(): void {
    this.#timer ??= setTimeout(() => this.#commit(), COMMIT_MS);
  }

  #commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#hasLeft) return;
    this.#send();
    this.#attempt?.commit();
    if (this.#attempt?.isBehind) this.#commitSoon();
    // A fault that comes back is told again.
    if (!this.#notice) this.#dismissed = undefined;
  }

  #leave(): void {
    this.#commit();
    this.#attempt?.finish();
    this.#hasLeft = true;
  }

  get #notice(): Notice | undefined {
    return this.#attempt ? this.#attempt.notice : 'gradebookMissing';
  }

  #dismiss(): void {
    this.#dismissed = this.#notice;
    this.querySelector<HTMLElement>(GAME_TAGS)?.focus();
    this.requestUpdate();
  }

  protected override renderPage(): TemplateResult {
    const notice = this.#notice;
    return html`<div role="status">
      ${
        notice && notice !== this.#dismissed
          ? html`<div class="notice">
              ${this.#t(notice)}
              <button class="pill" @click=${() => this.#dismiss()}>${this.#t('understood')}</button>
            </div>`
          : nothing
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`${super.render()}<slot></slot>`;
  }
}

define('jordle-scorm', ScormPage);
