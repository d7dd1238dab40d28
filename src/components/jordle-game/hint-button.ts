import { html, type TemplateResult } from 'lit';
import { hintButtonMessages } from '../../i18n/en/hint-button.js';
import type { Feature } from '../shared/feature.js';
import { icon } from '../shared/icons.js';
import { addStyles } from '../shared/sheets.js';
import type Coaching from './coaching/index.js';
import type { GameContext } from './context.js';
import { hintButtonStyles } from './hint-button.styles.js';

const ICON = 'M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4';

/** The Hint button, with the count of those left. Most games allow none, and do without this file. */
export default class HintButton {
  readonly #game: GameContext;

  constructor(game: GameContext) {
    this.#game = game;
  }

  render(coaching: Feature<Coaching>): TemplateResult {
    const { host, session } = this.#game;
    const t = host.localizer.for(hintButtonMessages);
    const count = Math.max(0, host.settings.hints - (session?.state.round?.hints ?? 0));
    const give = async (click: MouseEvent): Promise<void> => (await coaching.load()).hints.give(click);
    addStyles(host.element, hintButtonStyles);
    return html`<button class="icon" part="hint-button" title=${t('hintsLeft', { count })} @click=${give}>
      ${icon(ICON)}<span class="unseen">${t('hint')}</span><b aria-hidden="true">${count}</b>
    </button>`;
  }
}
