import type { PuzzleSettings } from '../core/codes/fields.js';

interface Scripts {
  spreadsheet: typeof import('./spreadsheet.js');
  'offline-parts': typeof import('./offline-parts.js');
}

/** Loads one of the maker's other scripts. They are classic, since a page on file:// can import no module. */
export async function loadScript<Name extends keyof Scripts>(name: Name): Promise<Scripts[Name]> {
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
  return Reflect.get(window, global) as Scripts[Name];
}

/** On file:// an element cannot load other words or translations itself. Await this before giving it a puzzle. */
export async function prepareForDisk(puzzle: PuzzleSettings): Promise<void> {
  if (location.protocol === 'file:') (await loadScript('offline-parts')).lendExtras(puzzle);
}
