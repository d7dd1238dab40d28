import type { Work } from '../core/slices.js';
import { BLOCK, type Cells, type Table } from './table.js';

/**
 * Reorders a table in place, so that each answer's cells for a block of guesses lie side by side. A few answers
 * then cost a cache miss each for a whole block, and not for every guess.
 */
export function* interleave({ cells, stride }: Table): Work<void> {
  for (let start = 0; start < cells.length; start += BLOCK * stride) {
    transpose(cells.slice(start, start + BLOCK * stride), cells, start, stride);
    yield;
  }
}

function transpose(block: Cells, cells: Cells, at: number, stride: number): void {
  for (let answer = 0; answer < stride; answer++) {
    for (let from = answer; from < block.length; from += stride) cells[at++] = block[from];
  }
}

/** Counts how guesses split a set of answers. The coach spends nearly all its time here. */
export class Grouping {
  /** The groups that the guess last given by `next` makes. */
  groups = 0;
  readonly #cells: Cells;
  readonly #stride: number;
  readonly #seenAt: Int32Array;
  readonly #sizes: Int32Array;
  #stamp = 0;

  /**
   * @param table An interleaved table.
   * @param codes One more than the largest cell.
   */
  constructor({ cells, stride }: Table, codes: number) {
    this.#cells = cells;
    this.#stride = stride;
    this.#seenAt = new Int32Array(codes);
    this.#sizes = new Int32Array(codes);
  }

  /** The first place in `guesses`, from `place` up to `end`, of one that makes at least so many groups; or `end`. */
  next(set: Int32Array, atLeast: number, guesses: Int32Array, place: number, end: number): number {
    const cells = this.#cells;
    const seenAt = this.#seenAt;
    const size = set.length;
    let stamp = this.#stamp;
    let spare = -1;
    for (; place < end; place++) {
      const first = this.#firstCell(guesses[place]);
      stamp = (stamp + 1) | 0;
      // Each repeated code costs a group, so most guesses are given up early.
      spare = size - atLeast;
      for (let index = 0; index < size && spare >= 0; index++) {
        const code = cells[(first + set[index] * BLOCK) | 0];
        // 1 if the code was seen in this row, without a branch that would be mispredicted.
        spare = (spare - (((seenAt[code] ^ stamp) - 1) >>> 31)) | 0;
        seenAt[code] = stamp;
      }
      if (spare >= 0) break;
    }
    this.#stamp = stamp;
    this.groups = atLeast + spare;
    return place;
  }

  /** The sum of the squares of the groups' sizes: the smaller, the more even. */
  spread(set: Int32Array, guess: number): number {
    const cells = this.#cells;
    const sizes = this.#sizes;
    const first = this.#firstCell(guess);
    let spread = 0;
    for (let index = 0; index < set.length; index++)
      spread += 2 * sizes[cells[first + set[index] * BLOCK]]++ + 1;
    for (let index = 0; index < set.length; index++) sizes[cells[first + set[index] * BLOCK]] = 0;
    return spread;
  }

  split(set: Int32Array, guess: number): number[][] {
    const groups = new Map<number, number[]>();
    for (const answer of set) {
      const code = this.#cells[this.#firstCell(guess) + answer * BLOCK];
      if (!groups.get(code)?.push(answer)) groups.set(code, [answer]);
    }
    return [...groups.values()];
  }

  #firstCell(guess: number): number {
    return ((guess & -BLOCK) * this.#stride + (guess & (BLOCK - 1))) | 0;
  }
}
