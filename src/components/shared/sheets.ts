import type { CSSResult } from 'lit';

export function toSheet(style: CSSResult, view: typeof globalThis): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(style.cssText);
  return sheet;
}

const sheets = new WeakMap<object, Map<CSSResult, CSSStyleSheet>>();

/** Adds a lazy file's styles to an element. Call it on each render, since a move to another document drops them. */
export function addStyles({ shadowRoot: root, ownerDocument }: Element, ...styles: CSSResult[]): void {
  const view = ownerDocument.defaultView;
  if (!root || !view) return;
  const known = sheets.get(ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
  sheets.set(ownerDocument, known);
  for (const style of styles) {
    const sheet = known.get(style) ?? toSheet(style, view);
    known.set(style, sheet);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }
}
