import { html } from 'lit';
import { savingMessages } from '../../../i18n/en/saving.js';
import type { GameHost } from '../game-host.js';

/** Tells the player that their play is not being saved. */
export default function tellNotSaved(host: GameHost): void {
  const t = host.localizer.for(savingMessages);
  host.announce(t('notSaved'));
  host.showNotice(
    () =>
      html`<div class="failed">
        <p>${t('notSaved')}</p>
        <button class="pill" @click=${() => host.showNotice(undefined)}>${t('understood')}</button>
      </div>`,
  );
}
