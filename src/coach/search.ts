import type { Grouping } from './grouping.js';
import type { Work } from '../core/slices.js';

/** Gives a test of whether a guess may follow one that was played and marked by an answer. */
export type Rule = (played: number, answer: number) => (guess: number) => boolean;

/** A position in the search. */
interface Node {
  readonly set: Int32Array;
  /** The same wherever the answers and the allowed guesses are. */
  readonly key: string;
  /** The guesses allowed, in order. Most nodes never ask. */
  readonly guesses: () => Int32Array;
}

const upTo = (count: number): Int32Array => new Int32Array(count).map((_, index) => index);

/** Where a search starts: with the first so many answers and guesses of a table. */
export function rootNode(answers: number, guessCount: number): Node {
  const guesses = upTo(guessCount);
  return { set: upTo(answers), key: `${guessCount}`, guesses: () => guesses };
}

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
const RULE_CHECK = 8;

/**
 * Finds the guess with the fewest guesses in all. Guesses are rows of a table and answers are its cells, and
 * answer `n` is also guess `n`. At each step it tries the `width` guesses that make the most groups. A group
 * of `n` answers needs at least `2n - 1` guesses, which prunes most of them.
 */
export class Search {
  /** Cells read so far: a measure of work that is the same on every machine. */
  #effort = 0;
  readonly #grouping: Grouping;
  readonly #maxEffort: number;
  readonly #rule?: Rule;
  readonly #maxWidth: number;
  /** Each is made at the greatest width, so that a wider search does not read the table again. */
  readonly #shortlists = new Map<string, Ranked[]>();
  #width = 1;
  /** For a node: its total, or minus a total that it is known not to beat. */
  #known = new Map<string, number>();

  constructor(grouping: Grouping, { effort, widths }: SearchLimits, rule?: Rule) {
    this.#grouping = grouping;
    this.#maxEffort = effort;
    this.#maxWidth = Math.max(1, ...widths);
    this.#rule = rule;
  }

  /** The guess that makes the most groups, without looking further. */
  *greedy(root: Node): Work<Choice> {
    const [{ guess }] = yield* this.#shortlist(root);
    return { guess, total: Infinity };
  }

  /**
   * Passes each choice that is better than `best` to `onBetter`. Of equals, one among the first
   * `familiar` guesses wins.
   * @throws OutOfEffort
   */
  *improve(
    root: Node,
    width: number,
    familiar: number,
    best: Choice,
    onBetter: (choice: Choice) => void,
  ): Work<void> {
    this.#width = width;
    this.#known = new Map();
    for (const among of [root, rootNode(root.set.length, familiar)]) {
      if (among.key !== root.key && best.guess < familiar) return;
      for (const ranked of yield* this.#shortlist(among)) {
        const limit = best.total + Number(ranked.guess < best.guess);
        const total = yield* this.#totalAfter(root, ranked, limit);
        if (total < limit) onBetter((best = { guess: ranked.guess, total }));
      }
    }
  }

  /** The smallest total for a node if that is below `limit`; otherwise some number that is not below it. */
  *#total(node: Node, limit: number): Work<number> {
    const known = this.#known.get(node.key) ?? 0;
    if (known > 0 || -known >= limit) return Math.abs(known);
    let best = limit;
    for (const ranked of yield* this.#shortlist(node)) {
      if (ranked.floor >= best) break;
      best = Math.min(best, yield* this.#totalAfter(node, ranked, best));
    }
    this.#known.set(node.key, best < limit ? best : -limit);
    return best;
  }

  *#totalAfter(node: Node, { guess, floor }: Ranked, limit: number): Work<number> {
    const groups = this.#grouping.split(node.set, guess).filter(({ length }) => length > 2);
    let total = floor;
    // One or two answers always meet their bound. Large groups are likeliest to break the limit.
    for (const group of groups.sort((a, b) => b.length - a.length)) {
      if (total >= limit) break;
      if (this.#effort > this.#maxEffort) throw new OutOfEffort();
      const bound = 2 * group.length - 1;
      total += (yield* this.#total(this.#child(node, guess, group), limit - total + bound)) - bound;
    }
    return total;
  }

  #child({ key, guesses }: Node, played: number, group: number[]): Node {
    const set = new Int32Array(group);
    const rule = this.#rule;
    if (!rule) return { set, key: group.join(), guesses };
    let allowed: Int32Array | undefined;
    const narrow = (before: Int32Array): Int32Array => {
      this.#effort += RULE_SETUP + RULE_CHECK * before.length;
      return before.filter(rule(played, group[0]));
    };
    // Under a rule, what is allowed depends on the way here, and not only on the set.
    return { set, key: `${key} ${played} ${group[0]}`, guesses: () => (allowed ??= narrow(guesses())) };
  }

  *#shortlist(node: Node): Work<Ranked[]> {
    const list = this.#shortlists.get(node.key) ?? (yield* this.#rank(node));
    this.#shortlists.set(node.key, list);
    return list.slice(0, this.#width);
  }

  /** The best guesses by their floors. */
  *#rank(node: Node): Work<Ranked[]> {
    const width = this.#maxWidth;
    const grouping = this.#grouping;
    const { set } = node;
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

    for (let place = 0; place < length; place++) {
      if (grouping.next(set, fewestGroups() - 1, set, place, place + 1) === place) consider(set[place], true);
      if (length > 200) yield;
    }
    this.#effort += length * length;
    if (isSettled()) return list;
    const guesses = node.guesses();
    const step = Math.ceil(STRETCH / length);
    for (let start = 0; start < guesses.length && !isSettled(); start += step) {
      const end = Math.min(guesses.length, start + step);
      let place = start;
      while (!isSettled() && (place = grouping.next(set, fewestGroups(), guesses, place, end)) < end) {
        if (!set.includes(guesses[place])) consider(guesses[place], false);
        place++;
      }
      this.#effort += (place - start) * length;
      yield this.#effort / this.#maxEffort;
    }
    return list;
  }
}
