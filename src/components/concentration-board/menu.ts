import { html, type TemplateResult } from 'lit';
import { moveFocus } from '../shared/roving-focus.js';
import { bestMessages } from '../../i18n/en/best.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import { PanelDialog } from '../shared/panel-dialog.js';
import { addStyles } from '../shared/sheets.js';
import { Transfer } from '../shared/saving/transfer.js';
import { menuStyles } from './menu.styles.js';
import { renderRecords } from './records.js';
import type { Session } from './session.js';

/** Reset, Quit and the statistics, under the menu button. */
export default class Menu {
  isOpen = false;
  readonly #session: Session;
  readonly #dialog: PanelDialog;

  constructor(session: Session) {
    this.#session = session;
    this.#dialog = new PanelDialog(session.shell);
    const root = session.shell.host.renderRoot;
    root.addEventListener('keydown', (event) => this.#onKeyDown(event as KeyboardEvent));
    root.addEventListener('focusout', (event) => {
      if (!isInMenu((event as FocusEvent).relatedTarget)) this.#setOpen(false);
    });
    // Safari does not focus a clicked button, and the blur would close the menu before the click.
    root.addEventListener('mousedown', (event) => isInMenu(event.target) && event.preventDefault());
  }

  toggle(): void {
    this.#session.shell.find('[part=menu-button]')?.focus();
    this.#setOpen(!this.isOpen);
  }

  render(): TemplateResult {
    const session = this.#session;
    const { host, localizer } = session.shell;
    const t = localizer.for({ ...boardPanelMessages, ...bestMessages });
    const item = (name: 'reset' | 'quit' | 'statistics', action: () => void): TemplateResult => {
      const onClick = (): void => {
        this.#setOpen(false);
        action();
        host.focus({ preventScroll: true });
      };
      // The page of `multi-concentration -g` knows Quit by its value.
      return html`<button value=${name} @click=${onClick}>${t(name)}</button>`;
    };
    addStyles(host, menuStyles);
    return html`<div class="menu" ?hidden=${!this.isOpen} @keydown=${moveFocus}>
        ${item('reset', () => session.restart())}${item('quit', () => session.quit())}
        ${item('statistics', () => void this.#showStatistics(t('statistics')))}
      </div>
      ${this.#dialog.render()}`;
  }

  async #showStatistics(title: string): Promise<void> {
    const session = this.#session;
    const saving = await session.saving.load();
    const transfer = new Transfer(session.shell, saving.vault);
    this.#dialog.show(() => ({ title, body: [renderRecords(session, saving), transfer.render()] }));
  }

  #setOpen(open: boolean): void {
    if (open !== this.isOpen) this.#session.shell.update();
    this.isOpen = open;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!this.isOpen) return;
    if (event.key === 'Escape') this.toggle();
    else if (event.key === 'ArrowDown') this.#session.shell.find('.menu button')?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

const isInMenu = (target: EventTarget | null): boolean =>
  Boolean((target as Element | null)?.closest('.menu, [part=menu-button]'));
