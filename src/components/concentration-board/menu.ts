import { html, type TemplateResult } from 'lit';
import { moveFocus } from '../../controllers/roving-focus.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import { addStyles } from '../shared/sheets.js';
import { menuStyles } from './menu.styles.js';
import type { Session } from './session.js';

/** Reset and Quit, under the menu button. */
export default class Menu {
  isOpen = false;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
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
    const t = localizer.for(boardPanelMessages);
    const item = (name: 'reset' | 'quit', action: () => void): TemplateResult => {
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
    </div>`;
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
