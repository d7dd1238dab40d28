import { html, type ReactiveController, type TemplateResult } from 'lit';
import { watch } from '../../core/watch.js';
import { isSameCell } from '../../core/word-search/lines.js';
import type { WordSearch } from '../../core/word-search/puzzle.js';
import { hintButtonMessages } from '../../i18n/en/hint-button.js';
import type { Dealt } from '../shared/grid-game/context.js';
import { renderGridFrame } from '../shared/grid-game/frame.js';
import { iconButton } from '../shared/icons.js';
import { Board } from './board.js';
import type { Controller } from './controller.js';
import { welcomeArt } from './welcome.js';
import { renderWordList } from './word-list.js';

const HINT_ICON = 'M9.5 17.5h5M10.5 21h3M9 14.5a6 6 0 1 1 6 0';
const DIRECTION_MESSAGES = { easy: 'searchEasy', medium: 'searchMedium', hard: 'searchHard' } as const;

export class View implements ReactiveController {
  readonly #game: Controller;
  readonly #board: Board;
  readonly #hasOtherTurn = watch();

  constructor(game: Controller) {
    this.#game = game;
    this.#board = new Board(game);
    game.host.element.addController(this);
  }

  render(): TemplateResult {
    const game = this.#game;
    const { dealt, t, host, phase } = game;
    const rows = dealt?.puzzle.rows;
    const hasWideCells = dealt?.alphabet.digraphs?.some((digraph) =>
      rows?.some((row) => row.includes(digraph)),
    );
    const hint = host.localizer.for(hintButtonMessages)('hint');
    return renderGridFrame(game, {
      title: t('wordSearch'),
      tagline: t('searchTagline'),
      art: welcomeArt,
      style:
        rows && `--_rows:${rows.length};--_columns:${rows[0].length};--_least:${hasWideCells ? 20 : 14}px`,
      tools: phase !== 'won' ? iconButton(hint, HINT_ICON, () => this.#hint(), 'hint-button') : undefined,
      body: ({ result, leftOut }) =>
        dealt &&
        html`<div class="game ${phase}">
          ${this.#board.render(dealt)}
          <div class="side">
            ${this.#renderStatus(dealt)}
            <div class="list" role="group" tabindex="0" aria-label=${t('searchList')}>
              ${result}${renderWordList(game, dealt)}${leftOut}
            </div>
          </div>
        </div>`,
    });
  }

  hostUpdated(): void {
    const { host, phase, progress } = this.#game;
    const [table, list] = [host.find('.table'), host.find('.list')];
    // A grid too large for its box has to be moved by a finger, which then taps a word's ends.
    table?.classList.toggle('pans-x', table.scrollWidth > table.clientWidth + 1);
    table?.classList.toggle('pans-y', table.scrollHeight > table.clientHeight + 1);
    if (!list || !this.#hasOtherTurn(phase, progress.hinted)) return;
    const hinted = host.find('li.hinted');
    // Not `scrollIntoView`, which would move the page as well.
    if (hinted) list.scrollTop = hinted.offsetTop - (list.clientHeight - hinted.offsetHeight) / 2;
    else if (phase === 'won') list.scrollTop = 0;
  }

  #hint(): void {
    const game = this.#game;
    for (const event of game.move({ type: 'hint' })) {
      const word = event.type === 'hint' && game.dealt?.puzzle.words[event.word];
      if (word) this.#board.focusOn(word.from);
    }
  }

  /** The letters that are being selected come first, since a finger hides them. */
  #renderStatus({ alphabet }: Dealt<WordSearch>): TemplateResult {
    const { t, host, remark, count, progress, dealt } = this.#game;
    const { selection } = this.#board;
    const text =
      selection && !isSameCell(selection.from, selection.to)
        ? html`<bdi class="spelled" lang=${alphabet.lang} translate="no">${this.#game.spell(selection)}</bdi>`
        : (remark?.text ?? t(DIRECTION_MESSAGES[host.settings.directions]));
    return html`<div class="facts">
      <p part="status">${text}</p>
      <p part="progress">
        <b aria-hidden="true" dir="ltr">${progress.found.length}/${dealt?.placed.length}</b
        ><span class="unseen">${count}</span>
      </p>
    </div>`;
  }
}
