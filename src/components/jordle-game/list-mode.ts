import { html, nothing, type TemplateResult } from 'lit';
import { snapshot } from '../../core/freeze.js';
import { dealFromList, listResults } from '../../core/jordle/list-play.js';
import type { Game } from '../../core/jordle/game.js';
import type { ListResult, Puzzle, WordSource } from '../../core/jordle/puzzle.js';
import type { Entry } from '../../core/lists/entry.js';
import { toCapitals } from '../../core/language/alphabet.js';
import { listMessages } from '../../i18n/en/lists.js';
import { listModeMessages } from '../../i18n/en/list-mode.js';
import type { Translate } from '../../i18n/format.js';
import { fail } from '../../platform/problem.js';
import type { Dealer } from './dealer.js';
import type { Session } from './session.js';

/** `mode="list"`: the own words in order, then a summary. */
export default class ListMode implements Dealer {
  readonly #session: Session;
  readonly #entries: readonly Entry[];
  readonly #t: Translate<typeof listModeMessages>;

  constructor(session: Session, { entries, builtIn }: WordSource) {
    const { localizer } = session.shell;
    if (builtIn)
      fail({ code: 'invalid-words', attribute: 'words', message: localizer.for(listMessages)('emptyList') });
    this.#session = session;
    this.#entries = entries;
    this.#t = localizer.for(listModeMessages);
  }

  deal(): Puzzle {
    return dealFromList(this.#entries, []);
  }

  following(results: readonly ListResult[]): Puzzle | undefined {
    return results.length < this.#entries.length ? dealFromList(this.#entries, results) : undefined;
  }

  caption(): string {
    return this.#t('progress', { number: this.#session.puzzle?.number ?? 1, count: this.#entries.length });
  }

  ended(puzzle: Puzzle, game: Game): void {
    if (puzzle.number !== this.#entries.length) return;
    this.#session.shell.emit('list-end', snapshot({ results: listResults(puzzle, game) }));
  }

  summary(): TemplateResult {
    const t = this.#t;
    const results = this.#results;
    const { lang } = (this.#session.game as Game).alphabet;
    const found = results.filter(({ won }) => won).length;
    return html`<p role="status"><b>${t('summary', { found, count: results.length })}</b></p>
      ${
        this.#isLast
          ? html`<ol class="results" tabindex="0">
              ${results.map(
                ({ word, won, guesses }) =>
                  html`<li class=${won ? '' : 'missed'}>
                    <bdi translate="no">${toCapitals(word, lang)}</bdi>
                    ${won ? t('foundIn', { count: guesses }) : t('notFound')}
                  </li>`,
              )}
            </ol>`
          : nothing
      }`;
  }

  actions(): TemplateResult {
    const session = this.#session;
    const isLast = this.#isLast;
    return html`<button
      class="pill"
      part=${isLast ? nothing : 'next-button'}
      @click=${() => (isLast ? session.restart() : this.next())}
    >
      ${this.#t(isLast ? 'startAgain' : 'next')}
    </button>`;
  }

  next(): void {
    const puzzle = this.#session.isOver && this.following(this.#results);
    if (puzzle) this.#session.moveTo(puzzle);
  }

  get #isLast(): boolean {
    return this.#session.puzzle?.number === this.#entries.length;
  }

  get #results(): ListResult[] {
    return listResults(this.#session.puzzle as Puzzle, this.#session.game as Game);
  }
}
