import { html, type TemplateResult } from 'lit';
import { moveFocus } from '../shared/roving-focus.js';
import { bestMessages } from '../../i18n/en/best.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import { PanelDialog } from '../shared/panel-dialog.js';
import { addStyles } from '../shared/sheets.js';
import { Transfer } from '../shared/saving/transfer.js';
import { menuStyles } from './menu.styles.js';
import { hasMuchToLose, renderQuestion } from './question.js';
import { renderRecords } from './records.js';
import type { BoardContext } from './context.js';

/** Reset, Quit and the statistics, under the menu button. */
export default class Menu {
  isOpen = false;
  readonly #game: BoardContext;
  readonly #dialog: PanelDialog;

  constructor(game: BoardContext) {
    this.#game = game;
    this.#dialog = new PanelDialog(game.host);
    const root = game.host.element.renderRoot;
    root.addEventListener('keydown', (event) => this.#onKeyDown(event as KeyboardEvent));
    root.addEventListener('focusout', (event) => {
      if (!isInMenu((event as FocusEvent).relatedTarget)) this.#setOpen(false);
    });
    // Safari does not focus a clicked button, and the blur would close the menu before the click.
    root.addEventListener('mousedown', (event) => isInMenu(event.target) && event.preventDefault());
  }

  toggle(): void {
    this.#game.host.find('[part=menu-button]')?.focus();
    this.#setOpen(!this.isOpen);
  }

  render(): TemplateResult {
    const game = this.#game;
    const { element, localizer } = game.host;
    const t = localizer.for({ ...boardPanelMessages, ...bestMessages });
    const item = (name: 'reset' | 'quit' | 'statistics', action: () => void): TemplateResult => {
      const onClick = (): void => {
        this.#setOpen(false);
        if (name !== 'statistics' && hasMuchToLose(game)) return this.#ask(t(name), action);
        action();
        element.focus({ preventScroll: true });
      };
      // The page of `multi-concentration -g` knows Quit by its value.
      return html`<button value=${name} @click=${onClick}>${t(name)}</button>`;
    };
    addStyles(element, menuStyles);
    return html`<div class="menu" ?hidden=${!this.isOpen} @keydown=${moveFocus}>
        ${item('reset', () => game.restart())}${item('quit', () => game.quit())}
        ${item('statistics', () => void this.#showStatistics(t('statistics')))}
      </div>
      ${this.#dialog.render()}`;
  }

  #ask(title: string, action: () => void): void {
    const game = this.#game;
    const answer = (isSure: boolean): void => {
      this.#dialog.close();
      if (isSure) action();
      game.host.element.focus({ preventScroll: true });
    };
    // The dialog hands the focus back to where it was, and the menu is now closed.
    game.host.find('[part=menu-button]')?.focus();
    this.#dialog.show(() => ({ title, body: renderQuestion(game, title, answer) }));
  }

  async #showStatistics(title: string): Promise<void> {
    const game = this.#game;
    const saving = await game.saving.load();
    const transfer = new Transfer(game.host, saving);
    this.#dialog.show(() => ({ title, body: [renderRecords(game, saving), transfer.render()] }));
  }

  #setOpen(open: boolean): void {
    if (open !== this.isOpen) this.#game.host.update();
    this.isOpen = open;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!this.isOpen) return;
    if (event.key === 'Escape') this.toggle();
    else if (event.key === 'ArrowDown') this.#game.host.find('.menu button')?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

const isInMenu = (target: EventTarget | null): boolean =>
  Boolean((target as Element | null)?.closest('.menu, [part=menu-button]'));
