import { html, type TemplateResult } from 'lit';
import { dealRounds } from '../../core/concentration/deal.js';
import { countFound, countPairs, dealNextRound } from '../../core/concentration/play.js';
import type { Play } from '../../core/concentration/state.js';
import { roundMessages } from '../../i18n/en/rounds.js';
import type { Translate } from '../../i18n/format.js';
import { addStyles } from '../shared/sheets.js';
import type { BoardContext } from './context.js';
import { roundStyles } from './rounds.styles.js';

/** The progress through a game of several rounds, and the pause between two. */
export default class Rounds {
  /** What the session needs to play in rounds. */
  readonly rules = { dealRounds, dealNextRound };
  readonly #game: BoardContext;
  readonly #t: Translate<typeof roundMessages>;

  constructor(game: BoardContext) {
    this.#game = game;
    this.#t = game.host.localizer.for(roundMessages);
  }

  /** What the status and its button say between rounds. */
  describePause({ round }: Play): { status: string; button: string } {
    return { status: this.#t('roundDone', { round: round + 1 }), button: this.#t('nextRound') };
  }

  /** The bar repeats the count of pairs under it, so it has no text of its own. */
  render(play: Play): TemplateResult {
    addStyles(this.#game.host.element, roundStyles);
    return html`<p class="totals" part="progress">
      <b>${this.#t('roundOf', { round: play.round + 1, count: play.layouts.length })}</b>
      <span class="track"
        ><span .style=${`width:${(100 * countFound(play)) / countPairs(play)}%`}></span
      ></span>
    </p>`;
  }
}
