import type { GameHost } from '../game-host.js';

/** With these alike, and a game's own puzzle settings, two elements would save to one slot. */
const SERIES_SETTINGS = ['storage', 'storageKey', 'src', 'puzzle', 'lang', 'wordLang'];

/**
 * Tells an element from its twins on the page: by its `id`, or else by its place among them. That place is read
 * from the document, since the order in which games load is a matter of chance.
 */
export function nameOfCopy({ element, settings }: GameHost, puzzleSettings: readonly string[]): string {
  if (element.id) return `#${element.id}`;
  const names = [...SERIES_SETTINGS, ...puzzleSettings, ...(settings.storageKey ? [] : ['heading'])];
  const describe = (game: Element): string =>
    JSON.stringify(names.map((name): unknown => Reflect.get(game, name)));
  // The DOM's types do not say that a root can always be searched.
  const all = (element.getRootNode() as ParentNode).querySelectorAll(element.localName);
  const twins = [...all].filter(
    (game) => game === element || (!game.id && describe(game) === describe(element)),
  );
  return `${twins.indexOf(element) + 1 || 1}`;
}
