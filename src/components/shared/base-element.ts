import { type CSSResult, LitElement, type PropertyDeclarations } from 'lit';
import type { Messages } from '../../i18n/messages.js';

/** Adds styles to a shadow root, as sheets of the document that it is in now. */
export function addStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const sheets = styles.map((style) => {
    if (view === window) return style.styleSheet as CSSStyleSheet;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(style.cssText);
    return sheet;
  });
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
}

/** What every element shares. */
export class BaseElement extends LitElement {
  static override properties: PropertyDeclarations = { messages: { attribute: false } };

  /** Overrides any text, by key. */
  declare messages: Partial<Messages> | undefined;

  /**
   * Lit's sheets belong to the script's document, and are dropped on a move to another.
   * @internal
   */
  adoptedCallback(): void {
    const { elementStyles } = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    Object.assign(this, { renderRoot: root });
    addStyles(root, elementStyles as CSSResult[]);
  }
}
