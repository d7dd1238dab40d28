import { html } from 'lit';
import { restartMessages } from '../../i18n/en/restart.js';
import type { GameHost } from './game-host.js';
import type { PanelDialog } from './panel-dialog.js';

/** Asks before something that cannot be undone. The safe answer comes first. */
export function askFirst(
  host: GameHost,
  dialog: PanelDialog,
  label: string,
  question: string,
  act: () => void,
): void {
  const answer = (isSure: boolean) => (): void => {
    dialog.close();
    if (isSure) act();
    host.element.focus({ preventScroll: true });
  };
  dialog.show(() => ({
    title: label,
    body: html`<p>${question}</p>
      <div class="buttons">
        <button class="pill" @click=${answer(false)}>
          ${host.localizer.for(restartMessages)('keepPlaying')}
        </button>
        <button class="pill quiet" value="yes" @click=${answer(true)}>${label}</button>
      </div>`,
  }));
}
