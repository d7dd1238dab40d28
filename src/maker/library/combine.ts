// New lists from those that are there.
import { createList, type List, newId, type Row } from './list.js';

/** A copy has pupils' statistics of its own. */
export const duplicate = (list: List, name: string): List =>
  createList({
    ...list,
    id: newId(),
    name,
    changedAt: Date.now(),
    settings: { ...list.settings, series: newId() },
  });

/** Several lists as one for revision, with the first one's settings. A row that two of them have comes once, and days are dropped. */
export function combine(lists: readonly List[], name: string): List {
  const rows = new Map<string, Row>();
  for (const row of lists.flatMap((list) => list.rows)) {
    const key = [row.word, row.remark, row.clue].join('\n').toLowerCase();
    rows.set(key, { ...row, ...rows.get(key), id: newId(), date: undefined });
  }
  const shared = Object.entries(lists[0].settings).filter(([setting]) => !setting.includes('.'));
  return duplicate(
    {
      ...lists[0],
      rows: [...rows.values()],
      source: undefined,
      games: undefined,
      settings: Object.fromEntries(shared),
    },
    name,
  );
}
