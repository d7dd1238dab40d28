import { html, nothing, type TemplateResult } from 'lit';
import { Feature } from '../shared/feature.js';
import type { Game } from '../../core/jordle/game.js';
import { resultMessages } from '../../i18n/en/results.js';
import { selectAll, share, type ShareOutcome } from '../../platform/share.js';
import { panelStyles } from '../shared/styles/panel.styles.js';
import { addStyles } from '../shared/sheets.js';
import type Coaching from './coaching/index.js';
import { offerToday, renderNext } from './daily-finish.js';
import type { DailyMode } from './daily-mode.js';
import { renderFigures } from './figures.js';
import { finishStyles } from './finish.styles.js';
import type Review from './review/index.js';
import type { Session } from './session.js';
import { describeResult } from './shared-text.js';

/** The panel that takes the keyboard's place when a game is over. */
export default class Finish {
  readonly #session: Session;
  readonly #review: Feature<Review, Session>;
  #shared?: { game?: Game; text: string; outcome: ShareOutcome };

  constructor(session: Session) {
    this.#session = session;
    this.#review = new Feature(session, () => import('./review/index.js'));
  }

  render(coaching: Feature<Coaching, Session>): TemplateResult {
    const session = this.#session;
    const { shell, dealer, saving, game, puzzle } = session;
    const t = shell.localizer.for(resultMessages);
    const shared = this.#shared?.game === game ? this.#shared : undefined;
    const daily = shell.settings.mode === 'daily' ? (dealer as DailyMode) : undefined;
    const isCopied = shared?.outcome === 'copied';
    // In a list, Next is the main button.
    const isList = puzzle?.kind === 'list';
    const playsOn =
      (puzzle?.kind === 'random' || puzzle?.kind === 'practice') && session.stock?.entries.length !== 1;
    const review = async (): Promise<void> => {
      const loading = coaching.load();
      await (await this.#review.load()).show(t('review'), loading);
    };
    addStyles(shell.host, panelStyles, finishStyles);
    return html`<div class="finish" role="group" aria-label=${t('result')}>
      ${
        shared?.outcome === 'failed'
          ? html`<label
              >${t('copyByHand')}<textarea readonly .value=${shared.text} @focus=${selectAll}></textarea>
            </label>`
          : (dealer?.summary?.() ?? (saving.value && renderFigures(shell, saving.value.statistics)))
      }
      <div class="buttons">
        ${daily ? offerToday(session, daily) : dealer?.actions?.()}
        <button class="pill ${isList ? 'quiet' : ''}" part="share-button" @click=${() => this.#share(false)}>
          ${t(isCopied ? 'copied' : 'share')}
        </button>
        <button class="pill quiet" part="review-button" @click=${review}>${t('review')}</button>
        ${playsOn ? html`<button class="pill quiet" @click=${() => session.restart()}>${t('newWord')}</button>` : nothing}
      </div>
      <p class="note">
        ${daily && renderNext(session, daily)}
        <button class="link" @click=${() => this.#share(true)}>${t('shareWords')}</button>
      </p>
    </div>`;
  }

  async #share(inWords: boolean): Promise<void> {
    const { shell, game } = this.#session;
    const text = describeResult(this.#session, inWords);
    const outcome = await share(text);
    if (outcome === 'cancelled') return;
    this.#shared = { game, text, outcome };
    shell.announce(outcome === 'copied' ? shell.localizer.for(resultMessages)('copied') : '');
    shell.emit('share', { text });
    await shell.host.updateComplete;
    shell.find('.finish textarea')?.focus();
  }
}
