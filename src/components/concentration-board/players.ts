import { html, type TemplateResult } from 'lit';
import { type Board, leaders } from '../../core/concentration/board.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import type { Translate } from '../../i18n/format.js';
import { addStyles } from '../shared/sheets.js';
import { playerStyles } from './players.styles.js';
import type { BoardContext } from './context.js';

/** Scores, turns and the winner of a game for several players. */
export default class Players {
  readonly #game: BoardContext;
  readonly #t: Translate<typeof boardPanelMessages>;

  constructor(game: BoardContext) {
    this.#game = game;
    this.#t = game.host.localizer.for(boardPanelMessages);
  }

  /** Whose turn it is, or who won. */
  describe(board: Board): string {
    if (this.#game.phase !== 'won') return this.#t('turn', { player: board.player });
    const [player, tied] = leaders(board);
    return tied ? this.#t('tie') : this.#t('winner', { player });
  }

  render(board: Board): TemplateResult {
    const ahead = this.#game.phase === 'won' ? leaders(board) : [board.player];
    addStyles(this.#game.host.element, playerStyles);
    return html`<ul class="totals scores">
      ${board.scores.map(
        (points, index) =>
          html`<li aria-current=${ahead.includes(index + 1)}>
            ${this.#t('player', { player: index + 1 })} <b>${points}</b>
          </li>`,
      )}
    </ul>`;
  }
}
