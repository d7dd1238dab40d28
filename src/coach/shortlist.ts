import type { Grouping } from './grouping.js';

/**
 * A plan's cost is the guesses that it takes to find each answer once, and this for each game that it loses. A
 * lost game counts as found with the guess after its last.
 */
export const LOST = 2 ** 17;

export interface Ranked {
  readonly guess: number;
  /** No plan that starts with this guess costs less. */
  readonly floor: number;
  readonly pairs: number;
}

/** The guesses with the lowest floors for a set of answers; of equals, the most even, and then the first. */
export class Shortlist {
  readonly list: Ranked[] = [];
  /** A guess with a higher floor is of no use. */
  ceiling: number;
  readonly #grouping: Grouping;
  readonly #set: readonly number[];
  readonly #price: number;
  readonly #width: number;

  /** @param tries Two or more. */
  constructor(grouping: Grouping, set: readonly number[], tries: number, width: number, limit: number) {
    this.#grouping = grouping;
    this.#set = set;
    // An answer that shares its marks with an earlier one takes another guess, if there is one to take.
    this.#price = tries > 2 ? 1 : LOST + 1;
    this.#width = tries > 2 ? width : 1;
    this.ceiling = limit - 1;
  }

  /** Looks at guesses that are all in the set, or all outside it. Gives how many it had to look at. */
  add(guesses: readonly number[], canWin: boolean): number {
    const { list } = this;
    const grouping = this.#grouping;
    const set = this.#set;
    const base = 2 * set.length - Number(canWin);
    const mostRepeats = (): number =>
      Math.min(set.length - 2, Math.floor((this.ceiling - base) / this.#price)) | 0;
    let index = 0;
    for (let most = mostRepeats(); index < guesses.length && most >= 0; index++) {
      const guess = guesses[index];
      const repeats = grouping.repeats(set, guess, most);
      if (repeats > most || (!canWin && set.includes(guess))) continue;
      const floor = base + repeats * this.#price;
      const pairs = grouping.pairs(set, guess);
      let place = list.length;
      while (place && (floor - list[place - 1].floor || pairs - list[place - 1].pairs) < 0) place--;
      if (place < this.#width) list.splice(place, 0, { guess, floor, pairs });
      if (list.length > this.#width) list.pop();
      // A guess that leaves no three answers together meets its floor.
      if (pairs === repeats) this.ceiling = floor - 1;
      else if (list.length === this.#width)
        this.ceiling = Math.min(this.ceiling, list[list.length - 1].floor);
      most = mostRepeats();
    }
    return index;
  }
}
