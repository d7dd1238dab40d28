import { html } from 'lit';
import type { StoreFault } from '../../../core/saves/series-store.js';
import { savingMessages } from '../../../i18n/en/saving.js';
import type { GameHost } from '../game-host.js';

const WARNINGS = {
  refused: 'Storage cannot be used, so this game is not saved.',
  damaged: 'The stored data is damaged. It is left as it is.',
  newer: 'The stored data is from a newer version. It is left as it is.',
};

/** Says what is wrong with a game's store, and says each thing once. */
export default class StoreFaults {
  readonly #host: GameHost;
  readonly #warned = new Set<StoreFault>();
  #hasToldPlayer = false;

  constructor(host: GameHost) {
    this.#host = host;
  }

  warnPage(fault: StoreFault): void {
    if (this.#warned.has(fault)) return;
    this.#warned.add(fault);
    this.#host.report('warning', {
      code: `storage-${fault}`,
      attribute: 'storage',
      message: WARNINGS[fault],
    });
  }

  /** That their play is not being saved. */
  tellPlayer(): void {
    if (this.#hasToldPlayer) return;
    this.#hasToldPlayer = true;
    const host = this.#host;
    const t = host.localizer.for(savingMessages);
    host.announce(t('notSaved'));
    host.notice = (): unknown =>
      html`<div class="failed">
        <p>${t('notSaved')}</p>
        <button class="pill" @click=${() => this.dropNotice()}>${t('understood')}</button>
      </div>`;
  }

  dropNotice(): void {
    this.#host.notice = undefined;
    this.#host.update();
  }
}
