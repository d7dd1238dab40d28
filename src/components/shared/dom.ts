// For the few nodes that are drawn without a Lit template.

type Attributes = Readonly<Record<string, string | undefined>>;

/** Writes only what differs, and removes an attribute that is `undefined`. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

export function div(attributes: Attributes, ...children: Node[]): HTMLElement {
  const element = document.createElement('div');
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}
