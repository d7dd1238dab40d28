// For the few nodes that are drawn without a Lit template.

type Attributes = Readonly<Record<string, string | undefined>>;

/** Writes only what differs, and removes an attribute that is `undefined`. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** Leaves a child that is already in order where it is, since a move would cost it the focus. */
export function setChildren<Parent extends Element>(parent: Parent, children: readonly Element[]): Parent {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (child !== parent.children[index]) parent.insertBefore(child, parent.children[index]);
  });
  return parent;
}
