import { Grouping } from './grouping.js';
import type { Work } from './slices.js';
import type { Table } from './table.js';

/** Guesses played since the search began, each with an answer that it was marked by. */
type Path = readonly (readonly [guess: number, answer: number])[];

/** Gives a test of whether a guess is allowed after a path. */
export type Rule = (path: Path) => (guess: number) => boolean;

export interface Choice {
  readonly guess: number;
  /** Guesses in all, to find each answer of the set once. */
  readonly total: number;
}

interface Ranked {
  readonly guess: number;
  /** No plan that starts with this guess has a smaller total. */
  readonly floor: number;
  readonly spread: number;
}

export interface SearchLimits {
  /** Guesses to try at each step, in one search after another for as long as the effort lasts. */
  readonly widths: readonly number[];
  /** Cells of the table that may be read. */
  readonly effort: number;
}

export class OutOfEffort extends Error {}

/** Cells to read between two yields. */
const STRETCH = 200_000;
/** The cells that could be read in the time that it takes to learn one step's rule, and to apply it once. */
const RULE_SETUP = 20_000;
const RULE_CHECK = 16;

/**
 * Finds the guess with the fewest guesses in all. Guesses are rows of a table and answers are its cells, and
 * answer `n` is also guess `n`. At each step it tries the `width` guesses that make the most groups. A group
 * of `n` answers needs at least `2n - 1` guesses, which prunes most of them.
 */
export class Search {
  /** Cells read so far: a measure of work that is the same on every machine. */
  effort = 0;
  readonly #grouping: Grouping;
  readonly #rows: number;
  readonly #maxEffort: number;
  readonly #rule?: Rule;
  readonly #maxWidth: number;
  /** Each is made at the greatest width, so that a wider search does not read the table again. */
  readonly #shortlists = new Map<string, Ranked[]>();
  #width = 1;
  /** For a set of answers: its total, or minus a total that it is known not to beat. */
  #known = new Map<string, number>();

  constructor(table: Table, codes: number, { effort, widths }: SearchLimits, rule?: Rule) {
    this.#grouping = new Grouping(table, codes);
    this.#rows = table.cells.length / table.stride;
    this.#maxEffort = effort;
    this.#maxWidth = Math.max(1, ...widths);
    this.#rule = rule;
  }

  /** The guess that makes the most groups, without looking further. */
  *greedy(set: Int32Array): Work<Choice> {
    const [{ guess }] = yield* this.#shortlist(set, [], this.#rows);
    return { guess, total: Infinity };
  }

  /**
   * Passes each choice that is better than `best` to `onBetter`. Of equals, one among the first
   * `familiar` rows wins.
   * @throws OutOfEffort
   */
  *improve(
    set: Int32Array,
    width: number,
    familiar: number,
    best: Choice,
    onBetter: (choice: Choice) => void,
  ): Work<void> {
    this.#width = width;
    this.#known = new Map();
    for (const rows of [this.#rows, familiar]) {
      if (rows === familiar && rows < this.#rows && best.guess < familiar) return;
      for (const ranked of yield* this.#shortlist(set, [], rows)) {
        const limit = best.total + Number(ranked.guess < best.guess);
        const total = yield* this.#totalAfter(set, [], ranked, limit);
        if (total < limit) onBetter((best = { guess: ranked.guess, total }));
      }
    }
  }

  /** The smallest total for a set if that is below `limit`; otherwise some number that is not below it. */
  *#total(set: Int32Array, path: Path, limit: number): Work<number> {
    // Under a rule, what is allowed depends on the way here, and not only on the set.
    const key = (this.#rule ? path : set).join();
    const known = this.#known.get(key) ?? 0;
    if (known > 0 || -known >= limit) return Math.abs(known);
    let best = limit;
    for (const ranked of yield* this.#shortlist(set, path, this.#rows, key)) {
      if (ranked.floor >= best) break;
      best = Math.min(best, yield* this.#totalAfter(set, path, ranked, best));
    }
    this.#known.set(key, best < limit ? best : -limit);
    return best;
  }

  *#totalAfter(set: Int32Array, path: Path, { guess, floor }: Ranked, limit: number): Work<number> {
    const groups = this.#grouping.split(set, guess).filter(({ length }) => length > 2);
    let total = floor;
    // One or two answers always meet their bound. Large groups are likeliest to break the limit.
    for (const group of groups.sort((a, b) => b.length - a.length)) {
      if (total >= limit) break;
      if (this.effort > this.#maxEffort) throw new OutOfEffort();
      const bound = 2 * group.length - 1;
      total +=
        (yield* this.#total(Int32Array.from(group), [...path, [guess, group[0]]], limit - total + bound)) -
        bound;
    }
    return total;
  }

  *#shortlist(set: Int32Array, path: Path, rows: number, key = `${rows}`): Work<Ranked[]> {
    const list = this.#shortlists.get(key) ?? (yield* this.#rank(set, path, rows));
    this.#shortlists.set(key, list);
    return list.slice(0, this.#width);
  }

  /** The best guesses by their floors: from the set itself, and from the first `rows` rows. */
  *#rank(set: Int32Array, path: Path, rows: number): Work<Ranked[]> {
    const width = this.#maxWidth;
    const grouping = this.#grouping;
    const { length } = set;
    const list: Ranked[] = [];
    const consider = (guess: number, canWin: boolean): void => {
      const floor = 3 * length - grouping.groups - Number(canWin);
      const spread = grouping.spread(set, guess);
      const place = list.findIndex(
        (other) => floor < other.floor || (floor === other.floor && spread < other.spread),
      );
      if (place < 0 && list.length >= width) return;
      list.splice(place < 0 ? list.length : place, 0, { guess, floor, spread });
      list.length = Math.min(list.length, width);
    };
    const fewestGroups = (): number =>
      Math.max(2, list.length < width ? 0 : 3 * length - list[width - 1].floor);
    // A floor of 2n or less is always met, and no guess from outside the set can get under it.
    const isSettled = (): boolean => list[0].floor <= 2 * length;

    for (const guess of set) {
      if (grouping.next(set, fewestGroups() - 1, guess, guess + 1) === guess) consider(guess, true);
      if (length > 200) yield;
    }
    this.effort += length * length;
    if (isSettled()) return list;
    const isAllowed = this.#rule?.(path);
    const checkEffort = isAllowed ? RULE_CHECK * path.length : 0;
    if (isAllowed) this.effort += RULE_SETUP * path.length;
    const step = Math.ceil(STRETCH / (length + checkEffort));
    for (let start = 0; start < rows && !isSettled(); start += step) {
      const end = Math.min(rows, start + step);
      let guess = start;
      while (!isSettled() && (guess = grouping.next(set, fewestGroups(), guess, end)) < end) {
        this.effort += checkEffort;
        if (isAllowed?.(guess) !== false && !set.includes(guess)) consider(guess, false);
        guess++;
      }
      this.effort += (guess - start) * length;
      yield this.effort / this.#maxEffort;
    }
    return list;
  }
}
