// What a page's styles can reach in a rendered element. Both functions run in the page, each on its own.

/** The part names of each element that `::part()` can select, with those that `exportparts` passes on. */
export function exposedParts(host: Element): string[][] {
  const passedOn = (element: Element): string[][] => {
    const exported = (element.getAttribute('exportparts')?.split(',') ?? []).map((entry) =>
      entry.split(':').map((name) => name.trim()),
    );
    const rename = (name) => exported.flatMap(([inner, outer = inner]) => (inner === name ? [outer] : []));
    return inside(element).map((names) => names.flatMap(rename));
  };
  const inside = ({ shadowRoot }: Element): string[][] =>
    [...(shadowRoot?.querySelectorAll('*') ?? [])].flatMap((child) => [[...child.part], ...passedOn(child)]);
  return inside(host).filter((names) => names.length);
}

/** Those of the custom properties that change how the element looks, when they are set on it. */
export function effectiveProperties(host: HTMLElement, names: string[]): string[] {
  // Reading every computed style would take seconds. Add one here when a new property needs it.
  const STYLES = ['color', 'background-color', 'border-color', 'border-radius', 'width', 'height'];
  const VALUES = ['rgb(1, 2, 3)', '17px'];
  const withDescendants = (element: Element): Element[] => [
    element,
    ...[...(element.shadowRoot?.querySelectorAll('*') ?? [])].flatMap(withDescendants),
  ];
  const computed = withDescendants(host).map((element) => getComputedStyle(element));
  const appearance = () => computed.map((style) => STYLES.map((name) => style.getPropertyValue(name))).join();
  const changes = (name, value) => {
    const before = appearance();
    host.style.setProperty(name, value);
    const after = appearance();
    host.style.removeProperty(name);
    return after !== before;
  };
  return names.filter((name) => VALUES.some((value) => changes(name, value)));
}
