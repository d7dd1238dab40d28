/**
 * Loads one of the site's other scripts, and gives its exports.
 * They are classic scripts, since a page on file:// can import no module.
 */
export async function loadScript<Exports>(name: string): Promise<Exports> {
  const global = `jordle_${name.replace('-', '_')}`;
  if (!(global in window)) {
    const script = Object.assign(document.createElement('script'), { src: `scripts/${name}.js` });
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = (): void =>
        reject(new Error('Part of the maker could not load. Check your connection, and try again.'));
      document.head.append(script);
    }).finally(() => script.remove());
  }
  return Reflect.get(window, global) as Exports;
}
