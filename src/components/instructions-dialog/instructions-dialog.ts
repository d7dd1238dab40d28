import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { Localizer } from '../shared/localizer.js';
import type { GameName } from '../../core/games.js';
import { helpMessages } from '../../i18n/en/help.js';
import { BaseElement } from '../shared/base-element.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { renderDialog, syncDialog } from '../shared/dialog.js';
import { dialogStyles } from '../shared/styles/dialog.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { renderHelp } from './help-view.js';
import { instructionsStyles } from './instructions-dialog.styles.js';

/**
 * A game's rules in a native modal dialog.
 *
 * @tag instructions-dialog
 * @slot - Replaces the text.
 * @fires {CustomEvent} instructions-open - The dialog opened. Does not bubble.
 * @fires {CustomEvent} instructions-close - The dialog closed. Does not bubble.
 */
export class InstructionsDialog extends BaseElement {
  static override styles = [themeStyles, controlStyles, dialogStyles, instructionsStyles];
  static override properties: PropertyDeclarations = { open: { type: Boolean, reflect: true }, game: {} };

  /** Whether the dialog is showing. */
  declare open: boolean;
  /** Whose rules to show. */
  declare game: GameName;

  readonly #localizer = new Localizer(this);
  readonly #t = this.#localizer.for(helpMessages);
  #wasOpen = false;
  #hasOwnText = false;

  constructor() {
    super();
    this.open = false;
    this.game = 'jordle';
  }

  /** Opens the dialog. */
  show(): void {
    this.open = true;
  }

  /** Closes the dialog. */
  close(): void {
    this.open = false;
  }

  /** Its file may load after its game has moved to another document, which would refuse Lit's sheets. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (!this.shadowRoot && this.ownerDocument !== document) {
      this.attachShadow({ mode: 'open' });
      this.adoptedCallback();
    }
    return super.createRenderRoot();
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const help = (): unknown => renderHelp(this.game, t, this.messages);
    return html`<div class="root" lang=${this.#localizer.lang} dir=${this.#localizer.dir}>
      ${renderDialog({
        title: t('helpTitle'),
        closeLabel: t('close'),
        onClose: () => this.close(),
        body: html`<slot ?hidden=${!this.#hasOwnText} @slotchange=${this.#onSlotChange}></slot>
          ${this.#hasOwnText || !this.open ? nothing : help()}`,
      })}
    </div>`;
  }

  protected override updated(): void {
    const open = Boolean(this.open);
    syncDialog(this.renderRoot.querySelector('dialog'), open);
    if (open === this.#wasOpen) return;
    this.#wasOpen = open;
    this.dispatchEvent(new CustomEvent(open ? 'instructions-open' : 'instructions-close'));
  }

  /** Fallback content would not do: white space, or a game's empty slot passed in, would hide it. */
  #onSlotChange(event: Event): void {
    this.#hasOwnText = (event.currentTarget as HTMLSlotElement)
      .assignedNodes({ flatten: true })
      .some((node) => node.nodeType === Node.ELEMENT_NODE || node.textContent?.trim());
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementEventMap {
    'instructions-open': CustomEvent<null>;
    'instructions-close': CustomEvent<null>;
  }
}
