import { importFresh } from './lazy.js';
import { RETRY_MS } from './waiting.js';

type File = () => Promise<unknown>;

const load = (file: File, wait: number): unknown =>
  importFresh(file).catch(() => setTimeout(load, wait, file, wait * 2));

/** Loads the file that defines a tag when that tag first appears in the document, or in an open shadow root. */
export function loadOnSight(files: Partial<Record<string, File>>): void {
  const seen = new Set<string>();
  const observer = new MutationObserver((records) =>
    records.forEach((record) => record.addedNodes.forEach(look)),
  );
  const watch = (root: Node): void => {
    observer.observe(root, { childList: true, subtree: true });
    root.childNodes.forEach(look);
  };
  const look = (node: Node): void => {
    if (!(node instanceof Element)) return;
    const tag = node.localName;
    if (/-/.test(tag) && !seen.has(tag) && !customElements.get(tag)) {
      seen.add(tag);
      const file = files[tag];
      if (file) load(file, RETRY_MS);
      // A page's own element may gain a shadow root once it is defined. Some of SVG's names never can be.
      else
        customElements.whenDefined(tag).then(
          () => watch(document),
          () => null,
        );
    }
    if (node.shadowRoot) watch(node.shadowRoot);
    node.childNodes.forEach(look);
  };
  watch(document);
}
