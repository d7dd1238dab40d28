import type { Workbench } from '../workbench.js';

/** Ctrl+Z and Ctrl+Y undo and redo any edit of the rows. Says whether it was one of them. */
export function undoByKey(bench: Workbench, event: KeyboardEvent): boolean {
  const { key, shiftKey } = event;
  const { history, list } = bench;
  if (!(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(key)) return false;
  event.preventDefault();
  bench.change(shiftKey || key === 'y' ? history.redo(list) : history.undo(list));
  return true;
}
