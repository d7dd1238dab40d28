import type { Cells, Table } from './table.js';

/** Counts how guesses split a set of answers. The coach spends most of its time here. */
export class Grouping {
  readonly #cells: Cells;
  readonly #stride: number;
  readonly #seenAt: Int32Array;
  readonly #sizes: Int32Array;
  #stamp = 0;

  constructor({ cells, stride, codes }: Table) {
    this.#cells = cells;
    this.#stride = stride;
    this.#seenAt = new Int32Array(codes);
    this.#sizes = new Int32Array(codes);
  }

  /** The answers that give a guess the same marks as an earlier one. It stops counting once past `most`. */
  repeats(set: readonly number[], guess: number, most: number): number {
    const cells = this.#cells;
    const seenAt = this.#seenAt;
    const stride = this.#stride;
    const stamp = (this.#stamp = (this.#stamp + 1) | 0);
    let repeats = 0;
    for (let index = 0; index < set.length && repeats <= most; index++) {
      const code = cells[(Math.imul(set[index], stride) + guess) | 0];
      // 1 if the code was seen for this guess, without a branch that would be mispredicted.
      repeats += ((seenAt[code] ^ stamp) - 1) >>> 31;
      seenAt[code] = stamp;
    }
    return repeats;
  }

  /** The fewest repeats that one of some answers leaves as the guess, or 2 for any more. */
  fewestRepeats(set: readonly number[]): number {
    let fewest = set.length > 2 ? 2 : 0;
    for (let index = 0; index < set.length && fewest; index++)
      fewest = Math.min(fewest, this.repeats(set, set[index], fewest - 1));
    return fewest;
  }

  /** The pairs of answers that a guess leaves together: the fewer, the more even its groups. */
  pairs(set: readonly number[], guess: number): number {
    const sizes = this.#sizes;
    let pairs = 0;
    for (let index = 0; index < set.length; index++) pairs += sizes[this.#code(guess, set[index])]++;
    for (let index = 0; index < set.length; index++) sizes[this.#code(guess, set[index])] = 0;
    return pairs;
  }

  split(set: readonly number[], guess: number): number[][] {
    const numbers = this.#sizes;
    const groups: number[][] = [];
    for (let index = 0; index < set.length; index++) {
      const code = this.#code(guess, set[index]);
      if (numbers[code]) groups[numbers[code] - 1].push(set[index]);
      else numbers[code] = groups.push([set[index]]);
    }
    for (let index = 0; index < groups.length; index++) numbers[this.#code(guess, groups[index][0])] = 0;
    return groups;
  }

  #code(guess: number, answer: number): number {
    return this.#cells[answer * this.#stride + guess];
  }
}
