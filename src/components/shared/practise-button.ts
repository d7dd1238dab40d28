import { html, nothing } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import { practiceMessages } from '../../i18n/en/practice.js';
import type { GameHost } from './game-host.js';

/** Offers the words that a game's player missed as flashcards, if there are any. */
export function renderPractiseButton(
  host: GameHost,
  missed: readonly Entry[],
  wordLang: string,
  look: string,
): unknown {
  const open = async (): Promise<void> =>
    (await host.needFile(() => import('../jordle-flashcards/practice.js'))).default(host, missed, wordLang);
  return missed.length
    ? html`<button class=${look} part="practise-button" @click=${open}>
        ${host.localizer.for(practiceMessages)('practiseMissed')}
      </button>`
    : nothing;
}
