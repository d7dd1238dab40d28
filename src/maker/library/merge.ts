// Joins two sets of changes to one list: those of two tabs, or an Undo and all that has happened since.
import { hasSameRows, isSameRow, type List, type Row } from './list.js';

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** Theirs, with each value that I have changed. */
function mergeValues<T extends object>(base: T, mine: T, theirs: T): T {
  const names = new Set([...Object.keys(base), ...Object.keys(mine)]);
  const merged = { ...theirs };
  for (const name of names) {
    const value: unknown = Reflect.get(mine, name);
    if (isSame(Reflect.get(base, name), value)) continue;
    if (value === undefined) Reflect.deleteProperty(merged, name);
    else Reflect.set(merged, name, value);
  }
  return merged;
}

/** A row that one has edited and the other has deleted stays. */
function mergeRows(base: readonly Row[], mine: readonly Row[], theirs: readonly Row[]): Row[] {
  const [before, own] = [base, mine].map((rows) => new Map(rows.map((row) => [row.id, row])));
  const kept = theirs.flatMap((row) => {
    const [old, changed] = [before.get(row.id), own.get(row.id)];
    if (!old) return row;
    return changed
      ? changed === old
        ? row
        : mergeValues(old, changed, row)
      : isSameRow(old, row)
        ? []
        : row;
  });
  // My other rows go after the one that they follow in my list.
  const keptIds = new Set(kept.map(({ id }) => id));
  const following = new Map<string | undefined, Row[]>();
  let last: string | undefined;
  for (const row of mine) {
    const old = before.get(row.id);
    if (keptIds.has(row.id)) last = row.id;
    else if (!(old && isSameRow(old, row)) && !following.get(last)?.push(row)) following.set(last, [row]);
  }
  return [
    ...(following.get(undefined) ?? []),
    ...kept.flatMap((row) => [row, ...(following.get(row.id) ?? [])]),
  ];
}

/** `theirs`, with the changes that led from `base` to `mine`. Where both have changed one thing, mine counts. */
export function mergeLists(base: List, mine: List, theirs: List): List {
  const [plainBase, plainMine, plainTheirs] = [base, mine, theirs].map((list): List => ({
    ...list,
    rows: [],
  }));
  const haveBothEdited = !hasSameRows(base, mine) && !hasSameRows(base, theirs);
  return {
    ...mergeValues(plainBase, plainMine, plainTheirs),
    rows: mergeRows(base.rows, mine.rows, theirs.rows),
    settings: mergeValues(base.settings, mine.settings, theirs.settings),
    colors: mergeValues(base.colors, mine.colors, theirs.colors),
    // Neither text would give these rows.
    ...(haveBothEdited && { source: undefined }),
    // A list that is still being edited is not gone.
    ...(mine.deletedAt === undefined && !hasSameRows(base, mine) && { deletedAt: undefined }),
  };
}
