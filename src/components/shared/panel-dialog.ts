import { html, nothing, type ReactiveController } from 'lit';
import type { GameHost } from './game-host.js';
import { transferMessages } from '../../i18n/en/transfer.js';
import { renderDialog, syncDialog } from './dialog.js';
import { dialogStyles } from './styles/dialog.styles.js';
import { panelStyles } from './styles/panel.styles.js';
import { addStyles } from './sheets.js';

/** A modal dialog in a game's shadow root. It is in the DOM only while it is open. */
export class PanelDialog implements ReactiveController {
  readonly #host: GameHost;
  #content?: () => { title: string; body: unknown };

  constructor(host: GameHost) {
    this.#host = host;
    host.element.addController(this);
  }

  show(content: () => { title: string; body: unknown }): void {
    this.#content = content;
    this.#host.update();
  }

  readonly close = (): void => {
    // Closing it first hands the focus back to where it came from.
    syncDialog(this.#host.find<HTMLDialogElement>('dialog'), false);
    this.#content = undefined;
    this.#host.update();
  };

  hostUpdated(): void {
    if (this.#content) syncDialog(this.#host.find<HTMLDialogElement>('dialog'), true);
  }

  render(): unknown {
    if (!this.#content) return nothing;
    const host = this.#host;
    const { element, localizer, t } = host;
    const { title, body } = this.#content();
    // The game's own Try again is behind the dialog, out of reach.
    const failed = host.retries.size
      ? html`<p role="alert">${t('loadFailed')}</p>
          <button class="pill" @click=${() => host.retry()}>${t('retry')}</button>`
      : nothing;
    addStyles(element, dialogStyles, panelStyles);
    return renderDialog({
      title,
      body: [failed, body],
      closeLabel: localizer.for(transferMessages)('close'),
      onClose: this.close,
    });
  }
}
