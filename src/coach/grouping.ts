import type { Cells, Table } from './table.js';

/** Counts how guesses split a set of answers. The coach spends nearly all its time here. */
export class Grouping {
  /** The groups that the guess last given by `next` makes. */
  groups = 0;
  readonly #cells: Cells;
  readonly #stride: number;
  readonly #seenAt: Int32Array;
  readonly #sizes: Int32Array;
  #stamp = 0;

  /** @param codes One more than the largest cell. */
  constructor({ cells, stride }: Table, codes: number) {
    this.#cells = cells;
    this.#stride = stride;
    this.#seenAt = new Int32Array(codes);
    this.#sizes = new Int32Array(codes);
  }

  /** The first guess from `guess` up to `end` that makes at least so many groups, or else `end`. */
  next(set: Int32Array, atLeast: number, guess: number, end: number): number {
    const cells = this.#cells;
    const seenAt = this.#seenAt;
    const stride = this.#stride;
    const size = set.length;
    let stamp = this.#stamp;
    let spare = -1;
    for (; guess < end; guess++) {
      const row = (guess * stride) | 0;
      stamp = (stamp + 1) | 0;
      // Each repeated code costs a group, so most guesses are given up early.
      spare = size - atLeast;
      for (let index = 0; index < size && spare >= 0; index++) {
        const code = cells[(row + set[index]) | 0];
        // 1 if the code was seen in this row, without a branch that would be mispredicted.
        spare = (spare - (((seenAt[code] ^ stamp) - 1) >>> 31)) | 0;
        seenAt[code] = stamp;
      }
      if (spare >= 0) break;
    }
    this.#stamp = stamp;
    this.groups = atLeast + spare;
    return guess;
  }

  /** The sum of the squares of the groups' sizes: the smaller, the more even. */
  spread(set: Int32Array, guess: number): number {
    const cells = this.#cells;
    const sizes = this.#sizes;
    const row = guess * this.#stride;
    let spread = 0;
    for (let index = 0; index < set.length; index++) spread += 2 * sizes[cells[row + set[index]]]++ + 1;
    for (let index = 0; index < set.length; index++) sizes[cells[row + set[index]]] = 0;
    return spread;
  }

  split(set: Int32Array, guess: number): number[][] {
    const groups = new Map<number, number[]>();
    for (const answer of set) {
      const code = this.#cells[guess * this.#stride + answer];
      if (!groups.get(code)?.push(answer)) groups.set(code, [answer]);
    }
    return [...groups.values()];
  }
}
