import { importFresh } from './lazy.js';
import { RETRY_MS } from './waiting.js';

/** Loads the file that defines a tag when that tag first appears in the document. It cannot see into shadow roots. */
export function loadOnSight(tag: string, file: () => Promise<unknown>): void {
  const load = (wait: number): unknown => importFresh(file).catch(() => setTimeout(load, wait, wait * 2));
  const look = (): void => {
    if (!document.querySelector(tag)) return;
    observer.disconnect();
    if (!customElements.get(tag)) load(RETRY_MS);
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, subtree: true });
  look();
}
