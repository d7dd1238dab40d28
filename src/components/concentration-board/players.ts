import { html, type TemplateResult } from 'lit';
import { leaders } from '../../core/concentration/board.js';
import { isWon } from '../../core/concentration/play.js';
import type { Play } from '../../core/concentration/state.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import type { Translate } from '../../i18n/format.js';
import { addStyles } from '../shared/sheets.js';
import { playerStyles } from './players.styles.js';
import type { BoardContext } from './context.js';

/** The winners, or else the player whose turn it is. A game that was given up has neither. */
function marked(play: Play): number[] {
  if (isWon(play)) return leaders(play.board);
  return play.stage === 'quit' ? [] : [play.board.player];
}

/** Scores, turns and the winner of a game for several players. */
export default class Players {
  readonly #game: BoardContext;
  readonly #t: Translate<typeof boardPanelMessages>;

  constructor(game: BoardContext) {
    this.#game = game;
    this.#t = game.host.localizer.for(boardPanelMessages);
  }

  /** Whose turn it is, or who won. */
  describe(play: Play): string {
    const [player, tied] = marked(play);
    if (!isWon(play)) return player ? this.#t('turn', { player }) : '';
    return tied ? this.#t('tie') : this.#t('winner', { player });
  }

  render(play: Play): TemplateResult {
    const ahead = marked(play);
    addStyles(this.#game.host.element, playerStyles);
    return html`<ul class="scores">
      ${play.board.scores.map(
        (points, index) =>
          html`<li aria-current=${ahead.includes(index + 1)}>
            ${this.#t('player', { player: index + 1 })} <b>${points}</b>
          </li>`,
      )}
    </ul>`;
  }
}
