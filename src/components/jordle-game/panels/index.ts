import { html } from 'lit';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { PanelDialog } from '../../shared/panel-dialog.js';
import { addStyles } from '../../shared/sheets.js';
import { Transfer } from '../../shared/saving/transfer.js';
import type { GameContext, PanelName } from '../context.js';
import { Archive } from './archive.js';
import { panelContentStyles } from './panels.styles.js';
import { renderRestartQuestion } from './restart.js';
import { renderSettings } from './settings.js';
import { renderStatistics } from './statistics.js';

/** The dialogs that open over a game. */
export default class Panels {
  readonly dialog: PanelDialog;
  readonly #game: GameContext;

  constructor(game: GameContext) {
    this.#game = game;
    this.dialog = new PanelDialog(game.host);
  }

  async show(name: PanelName): Promise<void> {
    const { dialog } = this;
    const game = this.#game;
    const { host, t } = game;
    if (name === 'settings') return dialog.show(() => ({ title: t(name), body: renderSettings(game) }));
    if (name === 'restart')
      return dialog.show(() => ({ title: t(name), body: renderRestartQuestion(game, dialog.close) }));
    if (name === 'archive') {
      const archive = new Archive(game, dialog.close);
      return dialog.show(() => ({ title: host.localizer.for(dailyMessages)(name), body: archive.render() }));
    }
    const saving = await game.saving.load();
    const transfer = new Transfer(host, saving);
    dialog.show(() => ({
      title: t(name),
      body: html`${renderStatistics(game, saving.statistics)}${transfer.render()}`,
    }));
  }

  render(): unknown {
    addStyles(this.#game.host.element, panelContentStyles);
    return this.dialog.render();
  }
}
