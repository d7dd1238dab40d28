import { BRAND } from './brand.js';

/** Registers a tag once, however often the script is loaded. */
export function define(tag: string, element: CustomElementConstructor): void {
  const owner = customElements.get(tag);
  if (!owner) customElements.define(tag, Object.assign(element, { [BRAND]: true }));
  else if (!(BRAND in owner)) console.warn(`Jordle: another script has already defined <${tag}>.`);
}
