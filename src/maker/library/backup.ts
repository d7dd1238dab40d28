// Every list in one file.
import { isObject } from '../../core/checks.js';
import { VERSION } from './database.js';
import { hasSameRows, isList, type List, newId } from './list.js';

const FORMAT = 'jordle-library';

export const toBackup = (lists: readonly List[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, lists });

export const isBackup = (start: string): boolean =>
  new RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT}"`).test(start);

/** The lists of a backup that the library lacks. Where the two differ, both are kept. */
export function readBackup(text: string, own: readonly List[]): List[] | 'damaged' | 'newer' {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!isObject(backup) || backup.format !== FORMAT) return 'damaged';
  const { version, lists } = backup;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  if (!Array.isArray(lists) || !lists.every(isList)) return 'damaged';
  const describe = ({ name, games, settings, colors }: List): string =>
    JSON.stringify([name, games, settings, colors]);
  const isThere = (list: List): boolean =>
    own.some((other) => !other.deletedAt && hasSameRows(list, other) && describe(list) === describe(other));
  return lists
    .filter((list) => !isThere(list))
    .map((list) => (own.some(({ id }) => id === list.id) ? { ...list, id: newId() } : list));
}
