// The rows of the sheets that have no grid, and their order.
import type { PuzzleSettings } from '../../core/games.js';
import { toShown } from '../../core/language/punctuation.js';
import type { Entry } from '../../core/lists/entry.js';
import { fromItem } from '../../core/lists/items.js';
import { seededRandom, shuffle } from '../../core/random.js';
import { t } from '../language/translate.js';
import type { Version } from './sheet.js';

/** More would make the page slow, and a booklet of a worksheet. */
const MAX_PRINTED = 300;
const MAX_NAMED = 8;

export function nameSome(entries: readonly Entry[]): string {
  const names = entries.slice(0, MAX_NAMED).map(({ word }) => `\u2068${toShown(word)}\u2069`);
  return [...names, ...(entries.length > MAX_NAMED ? ['…'] : [])].join(', ');
}

/** The rows that suit a sheet, with warnings about the rest. */
export function chooseRows(
  puzzle: PuzzleSettings,
  suits: (entry: Entry) => boolean = (): boolean => true,
): { rows: Entry[]; warnings: string[] } {
  const all =
    puzzle.game === 'flashcards' && typeof puzzle.words === 'object' ? puzzle.words.map(fromItem) : [];
  const rows = all.filter(suits);
  const others = all.filter((entry) => !suits(entry));
  return {
    rows: rows.slice(0, MAX_PRINTED),
    warnings: [
      ...(others.length ? [t('sheetNeedsClue', { words: nameSome(others) })] : []),
      ...(rows.length > MAX_PRINTED ? [t('sheetFirstRows', { count: MAX_PRINTED, total: rows.length })] : []),
    ],
  };
}

/** A shuffled copy in which nothing keeps its place, so that a neighbour's sheet is no help. */
export function moveAll<Item>(items: readonly Item[], seed: string): Item[] {
  const ring = shuffle([...items.keys()], seededRandom(seed));
  const moved = [...items];
  ring.forEach((place, at) => (moved[place] = items[ring[(at + 1) % ring.length]]));
  return moved;
}

/** Version A keeps the teacher's order. */
export const inOrderOf = <Item>(version: Version, items: readonly Item[]): readonly Item[] =>
  version === 'A' ? items : moveAll(items, 'B');

export const inGroupsOf = <Item>(size: number, items: readonly Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
