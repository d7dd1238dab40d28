import { html, nothing } from 'lit';
import type { Round } from '../../../core/jordle/state.js';
import { resultMessages } from '../../../i18n/en/results.js';
import { selectAll, share, type ShareOutcome } from '../../../platform/share.js';
import { renderAbout } from '../../shared/about.js';
import { type Feature, lazyFeature } from '../../shared/feature.js';
import { addStyles } from '../../shared/sheets.js';
import { aboutStyles } from '../../shared/styles/about.styles.js';
import { panelStyles } from '../../shared/styles/panel.styles.js';
import type Coaching from '../coaching/index.js';
import type { GameContext } from '../context.js';
import { renderFigures } from '../figures.js';
import type Panels from '../panels/index.js';
import type Review from '../review/index.js';
import { Countdown } from './countdown.js';
import { offerToday, renderNextPuzzle } from './daily.js';
import { finishStyles } from './finish.styles.js';
import { renderListButton, renderListSummary, renderPractice } from './list.js';
import { describeResult } from './shared-text.js';

/** The panel that takes the keyboard's place when a game is over. */
export default class Finish {
  readonly #game: GameContext;
  readonly #review: Feature<Review>;
  readonly #coaching: Feature<Coaching>;
  readonly #countdown: Countdown;
  #shared?: { rows: Round['rows']; text: string; outcome: ShareOutcome };

  constructor(game: GameContext) {
    this.#game = game;
    this.#countdown = new Countdown(game.host);
    this.#review = lazyFeature(game, () => import('../review/index.js'));
    this.#coaching = lazyFeature(game, () => import('../coaching/index.js'));
  }

  render(panels: Feature<Panels>): unknown {
    const game = this.#game;
    const { host, session, saving } = game;
    const round = session?.state.round;
    if (!round) return nothing;
    const t = host.localizer.for(resultMessages);
    const { puzzle } = round;
    const shared = this.#shared?.rows === round.rows ? this.#shared : undefined;
    // In a list, Next is the main button.
    const isList = puzzle.kind === 'list';
    const hasOtherWords = !isList && !puzzle.date && session.rules.source.entries.length > 1;
    const summary = isList
      ? renderListSummary(game, session, round)
      : saving.value && renderFigures(host, saving.value.statistics);
    const review = async (): Promise<void> => {
      const loading = Promise.all([panels.load(), this.#coaching.load()]);
      await (await this.#review.load()).show(t('review'), ...(await loading));
    };
    const about = game.loaded?.about?.(round) ?? renderAbout(host, puzzle);
    addStyles(host.element, panelStyles, aboutStyles, finishStyles);
    // Its rows are on another device, so there is nothing to share or review.
    if (round.isConcluded)
      return html`<div class="finish" role="group" aria-label=${t('result')}>
        ${about} ${summary}
        <p class="note">
          ${t('solvedElsewhere')} ${renderNextPuzzle(game, session, puzzle, this.#countdown)}
        </p>
      </div>`;
    return html`<div class="finish" role="group" aria-label=${t('result')}>
      ${about}
      ${
        shared?.outcome === 'failed'
          ? html`<label
              >${t('copyByHand')}<textarea readonly .value=${shared.text} @focus=${selectAll}></textarea>
            </label>`
          : summary
      }
      <div class="buttons">
        ${isList ? renderListButton(game, session, round) : offerToday(game, session, puzzle)}
        <button
          class="pill ${isList ? 'quiet' : ''}"
          part="share-button"
          @click=${() => this.#share(round, false)}
        >
          ${t(shared?.outcome === 'copied' ? 'copied' : 'share')}
        </button>
        <button class="pill quiet" part="review-button" @click=${review}>${t('review')}</button>
        ${hasOtherWords ? html`<button class="pill quiet" @click=${() => host.element.restart()}>${game.loaded?.againLabel?.() ?? t('newWord')}</button>` : nothing}
      </div>
      <p class="note">
        ${renderNextPuzzle(game, session, puzzle, this.#countdown)}${isList ? renderPractice(game, session, round) : nothing}
        <button class="link" @click=${() => this.#share(round, true)}>${t('shareWords')}</button>
      </p>
    </div>`;
  }

  async #share(round: Round, inWords: boolean): Promise<void> {
    const { host } = this.#game;
    const text = describeResult(this.#game, round, inWords);
    const outcome = await share(text);
    if (outcome === 'cancelled') return;
    this.#shared = { rows: round.rows, text, outcome };
    host.announce(outcome === 'copied' ? host.localizer.for(resultMessages)('copied') : '');
    host.emit('share', { text });
    await host.element.updateComplete;
    host.find('.finish textarea')?.focus();
  }
}
