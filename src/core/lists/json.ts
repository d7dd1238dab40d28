import { isObject } from '../checks.js';
import { MAX_COLUMNS } from './columns.js';
import { readEntries } from './entries.js';
import { addGuesses, guessColumns } from './guesses.js';
import { readFurtherName, readHeaderName } from './header-names.js';
import { MAX_ENTRIES } from './limits.js';
import { refuseList } from './problems.js';
import { readTable } from './table.js';
import type { ListColumn, ReadOptions, ReadList } from './types.js';

/** The line of each item that lies `level` brackets deep in valid JSON. */
function findItemLines(json: string, level: number): number[] {
  const lines: number[] = [];
  let [line, depth, isDue, isInText] = [1, 0, false, false];
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '\n') line++;
    else if (isInText) {
      if (char === '\\') at++;
      isInText = char !== '"';
    } else if (char > ' ') {
      if (isDue) lines.push(line);
      if ('[{'.includes(char)) depth++;
      if (']}'.includes(char)) depth--;
      isDue = depth === level && '[{,'.includes(char);
      isInText = char === '"';
    }
  }
  return lines;
}

/** Reads objects' keys as headers are read, so that `{ "Term": … }` is `{ word: … }`. */
function readObjects(items: readonly unknown[], options: ReadOptions, lines: readonly number[]): ReadList {
  const keys = new Set(items.flatMap((item) => (isObject(item) ? Object.keys(item) : [])));
  const roles = new Map(
    [...keys].slice(0, MAX_COLUMNS).map((key, index): [string, ListColumn] => {
      const named = readHeaderName(key)?.role ?? readFurtherName(key);
      return [key, (options.columns ? options.columns[index] : named) ?? 'ignore'];
    }),
  );
  const renamed = items.map((item) => {
    if (!isObject(item)) return item;
    const named: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(item)) {
      const role = roles.get(key) ?? 'ignore';
      if (key === role || !(role in named)) named[role] = value;
    }
    return named;
  });
  const columns = [...roles].map(([name, holds]) => ({ name, holds }));
  return addGuesses(
    { ...readEntries(renamed, options, lines), columns },
    options,
    guessColumns(columns, true),
  );
}

/** Reads a JSON array, an object that holds one, or an object of words and their clues. */
export function readJson(json: string, options: ReadOptions): ReadList {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refuseList('listBadJson');
  }
  let lines = findItemLines(json, 1);
  if (isObject(value)) {
    const members = Object.values(value).filter((member) => typeof member === 'object' && member);
    if (members.length === 1 && Array.isArray(members[0]))
      [value, lines] = [members[0], findItemLines(json, 2)];
    else value = 'word' in value ? [value] : Object.entries(value);
  }
  const items = value as unknown[];
  if (items.length > MAX_ENTRIES + 1) return refuseList('listTooMany');
  const isRow = (item: unknown): item is string[] =>
    Array.isArray(item) && item.every((cell) => typeof cell === 'string');
  return items.every(isRow)
    ? readTable(
        items.map((cells, index) => ({ line: lines[index], cells })),
        options,
      )
    : readObjects(items, options, lines);
}
