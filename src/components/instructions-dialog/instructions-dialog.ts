import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { Localizer } from '../shared/localizer.js';
import type { GameName } from '../../core/games.js';
import { HELP } from '../../core/help.js';
import { commonMessages } from '../../i18n/en/common.js';
import { helpMessages } from '../../i18n/en/help.js';
import { importFresh } from '../../platform/lazy.js';
import { RETRY_MS } from '../../platform/waiting.js';
import { BaseElement } from '../shared/base-element.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { renderDialog, syncDialog } from '../shared/dialog.js';
import { dialogStyles } from '../shared/styles/dialog.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { type Block, renderBlock } from './help-view.js';
import type MoreHelp from './more-help.js';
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
  /**
   * Draws the rules of the way that its game is being played, ahead of the usual ones.
   * @internal
   */
  declare preface?: () => unknown;

  readonly #localizer = new Localizer(this);
  readonly #t = this.#localizer.for(helpMessages);
  #more?: typeof MoreHelp;
  #isLoading = false;
  #hasFailed = false;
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
    return html`<div class="root" lang=${this.#localizer.lang} dir=${this.#localizer.dir}>
      ${renderDialog({
        title: t('helpTitle'),
        closeLabel: t('close'),
        onClose: () => this.close(),
        body: html`<slot ?hidden=${!this.#hasOwnText} @slotchange=${this.#onSlotChange}></slot>
          ${this.#hasOwnText || !this.open ? nothing : [this.preface?.(), this.#renderHelp()]}`,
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

  /** A page may have named no game, or a wrong one. */
  #renderHelp(): unknown {
    const { game } = this;
    const more = this.#more;
    if (!more && /^(crossword|flashcards|word-search)$/.test(game)) {
      void this.#loadMore();
      return html`<p role="status">
        ${this.#localizer.for(commonMessages)(this.#hasFailed ? 'loadFailed' : 'loading')}
      </p>`;
    }
    const all = new Map<string, readonly Block[]>(Object.entries({ ...HELP, ...more?.help }));
    const t = this.#localizer.for<typeof helpMessages & Partial<typeof MoreHelp.messages>>({
      ...helpMessages,
      ...more?.messages,
    });
    return (all.get(game) ?? HELP.jordle).map((block) => renderBlock(block, t, this.messages));
  }

  /** After a failure and a pause, the next render tries again. */
  async #loadMore(): Promise<void> {
    if (this.#isLoading) return;
    this.#isLoading = true;
    const file = await importFresh(() => import('./more-help.js')).catch(() => undefined);
    this.#more = file?.default;
    this.#hasFailed = !file;
    this.requestUpdate();
    setTimeout(() => {
      this.#isLoading = false;
      this.requestUpdate();
    }, RETRY_MS);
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
