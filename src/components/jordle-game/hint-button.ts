import { html, type TemplateResult } from 'lit';
import { spendHint } from '../../core/jordle/hints.js';
import { hintButtonMessages } from '../../i18n/en/hint-button.js';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { icon } from '../shared/icons.js';
import { addStyles } from '../shared/sheets.js';
import type Coaching from './coaching/index.js';
import type { GameContext } from './context.js';
import { hintButtonStyles } from './hint-button.styles.js';

const ICON = 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4';

/** The Hint button, with the count of those left. Most games allow none, and do without this file. */
export default class HintButton {
  /** The rule that the session needs for a hint. */
  readonly spendHint = spendHint;
  readonly #game: GameContext;
  readonly #coaching: Feature<Coaching>;

  constructor(game: GameContext) {
    this.#game = game;
    this.#coaching = lazyFeature(game, () => import('./coaching/index.js'));
  }

  /** What the hints have said, also after a reload. */
  get status(): unknown {
    const round = this.#game.session?.state.round;
    return round && (round.hints ? this.#coaching.loadIfNeeded() : this.#coaching.value)?.status(round);
  }

  render(): TemplateResult {
    const { host, session } = this.#game;
    const t = host.localizer.for(hintButtonMessages);
    const count = Math.max(0, host.settings.hints - (session?.state.round?.hints ?? 0));
    const give = async (click: MouseEvent): Promise<void> => (await this.#coaching.load()).hints.give(click);
    addStyles(host.element, hintButtonStyles);
    return html`<button class="icon" part="hint-button" title=${t('hintsLeft', { count })} @click=${give}>
      ${icon(ICON)}<span class="unseen">${t('hint')}</span><b aria-hidden="true">${count}</b>
    </button>`;
  }
}
