import { html } from 'lit';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { PanelDialog } from '../../shared/panel-dialog.js';
import { addStyles } from '../../shared/sheets.js';
import { Transfer } from '../../shared/saving/transfer.js';
import type { Session } from '../session.js';
import { Archive } from './archive.js';
import { panelContentStyles } from './panels.styles.js';
import { renderSettings } from './settings.js';
import { renderStatistics } from './statistics.js';

export type PanelName = 'statistics' | 'settings' | 'archive';

/** The dialogs that open over a game. */
export default class Panels {
  readonly dialog: PanelDialog;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.dialog = new PanelDialog(session.shell);
  }

  async show(name: PanelName): Promise<void> {
    const { dialog } = this;
    const session = this.#session;
    const { shell, t } = session;
    if (name === 'settings') return dialog.show(() => ({ title: t(name), body: renderSettings(session) }));
    if (name === 'archive') {
      const archive = new Archive(session, dialog.close);
      return dialog.show(() => ({ title: shell.localizer.for(dailyMessages)(name), body: archive.render() }));
    }
    const saving = await session.saving.load();
    const transfer = new Transfer(shell, saving.vault);
    dialog.show(() => ({
      title: t(name),
      body: html`${renderStatistics(session, saving.statistics)}${transfer.render()}`,
    }));
  }

  render(): unknown {
    addStyles(this.#session.shell.host, panelContentStyles);
    return this.dialog.render();
  }
}
