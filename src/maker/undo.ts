import type { List } from './library/list.js';
import { mergeLists } from './library/merge.js';

/** The most steps that can be undone. */
const DEPTH = 100;
/** A longer pause in typing begins another step. */
const PAUSE_MS = 3000;

interface Step {
  readonly before: List;
  readonly after: List;
  /** Edits with one name that follow each other, such as the keys typed in a cell, are one step. */
  readonly name?: string;
}

/** The edits of one list's rows. Undoing one leaves alone what has been changed since, here or in another tab. */
export class Undo {
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  #recordedAt = 0;

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  record(before: List, after: List, name?: string): void {
    const last = this.#done.at(-1);
    const hasPaused = Date.now() - this.#recordedAt > PAUSE_MS;
    const goesOn = !hasPaused && name !== undefined && last?.name === name && last.after.rows === before.rows;
    this.#recordedAt = Date.now();
    if (goesOn) this.#done.pop();
    this.#done.push({
      before: goesOn ? { ...before, rows: last.before.rows, source: last.before.source } : before,
      after,
      name,
    });
    this.#done.splice(0, this.#done.length - DEPTH);
    this.#undone.length = 0;
  }

  undo(list: List): List {
    return this.#move(list, this.#done, this.#undone);
  }

  redo(list: List): List {
    return this.#move(list, this.#undone, this.#done);
  }

  #move(list: List, from: Step[], to: Step[]): List {
    const step = from.pop();
    if (!step) return list;
    to.push({ before: step.after, after: step.before });
    return mergeLists(step.after, step.before, list);
  }
}
