import { type CSSResult, LitElement, type PropertyDeclarations } from 'lit';
import type { Messages } from '../../i18n/messages.js';
import { toSheet } from './sheets.js';

/** What every element shares. */
export class BaseElement extends LitElement {
  static override properties: PropertyDeclarations = { messages: { attribute: false } };

  /** Overrides any text, by key. */
  declare messages: Partial<Messages> | undefined;

  /**
   * Made at once: Lit's sheets belong to the script's document, and no other would take them.
   * @internal
   */
  override readonly renderRoot = this.createRenderRoot() as ShadowRoot;

  /**
   * A move to another document drops those sheets.
   * @internal
   */
  adoptedCallback(): void {
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    const view = this.ownerDocument.defaultView;
    if (view) this.renderRoot.adoptedStyleSheets = styles.map((style) => toSheet(style, view));
  }
}
