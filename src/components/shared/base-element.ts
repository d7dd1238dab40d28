import { type CSSResult, LitElement, type PropertyDeclarations } from 'lit';
import type { Messages } from '../../i18n/messages.js';
import { toSheet } from './sheets.js';

/** What every element shares. */
export class BaseElement extends LitElement {
  static override properties: PropertyDeclarations = { messages: { attribute: false } };

  /** Overrides any text, by key. */
  declare messages: Partial<Messages> | undefined;

  constructor() {
    super();
    // Made at once: Lit's sheets belong to the script's document, and no other would take them.
    this.createRenderRoot();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.shadowRoot ?? super.createRenderRoot();
  }

  /**
   * A move to another document drops those sheets.
   * @internal
   */
  adoptedCallback(): void {
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    const view = this.ownerDocument.defaultView;
    if (view)
      (this.shadowRoot as ShadowRoot).adoptedStyleSheets = styles.map((style) => toSheet(style, view));
  }
}
