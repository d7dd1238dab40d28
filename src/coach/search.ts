import type { Work } from '../core/slices.js';
import type { Grouping } from './grouping.js';
import { hashBits, listBits, type Rule } from './rule.js';
import { LOST, type Ranked, Shortlist } from './shortlist.js';
import type { Sieve } from './sieve.js';

export interface Choice {
  readonly guess: number;
  /** Of the best plan that was found, as `LOST` describes it. Infinite where there was no search. */
  readonly cost: number;
}

export interface SearchLimits {
  /** One search after another: how many guesses each tries for the move itself, and for each later one. */
  readonly passes: readonly (readonly [first: number, later: number])[];
  /** The work allowed, in cells of the table. Unlike time, it is the same on every machine. */
  readonly effort: number;
}

/** A position in the search. */
interface Node {
  readonly set: readonly number[];
  readonly tries: number;
  /** A bit for each guess that the difficulty allows. */
  readonly allowed: Int32Array;
  /** The guesses worth trying, of all whose floors are below `listedBelow`. */
  list: readonly Ranked[];
  listedBelow: number;
  /** The cost of the best plan so far. */
  best: number;
  /** The search of this width found no plan below `floor`. */
  width: number;
  floor: number;
  /** Some guess that was tried here loses a game. */
  isRisky?: boolean;
}

const newNode = (set: readonly number[], tries: number, allowed: Int32Array): Node => ({
  set,
  tries,
  allowed,
  list: [],
  listedBelow: 0,
  best: Infinity,
  width: 0,
  floor: 0,
  isRisky: false,
});

/** The guesses that a later move keeps to choose from. */
const LISTED = 48;
/** The guesses of the answers' own list that get a second look, when a rarer one is the best so far. */
const FAMILIAR = 6;
/** The cells that may be read to rank the guesses for the move itself, and for a later one. */
const ROOT_CELLS = 1e6;
const NODE_CELLS = 6000;
/** The sieve keeps at least so many guesses. */
const MIN_SIEVED = 200;
/** Effort between two yields. */
const STRETCH = 100_000;

class OutOfEffort extends Error {}

/**
 * Finds the guess that loses the fewest games, and then takes the fewest guesses. Guesses and answers are
 * numbered as in the table, and answer `n` is also guess `n`. It tries the guesses with the lowest floors, and
 * drops each as soon as it cannot beat the best so far.
 */
export class Search {
  #effort = 0;
  #yieldAt = 0;
  #width = 0;
  #guesses: readonly number[] = [];
  readonly #nodes = new Map<string, Node>();
  readonly #grouping: Grouping;
  readonly #sieve: Sieve;
  readonly #limits: SearchLimits;
  readonly #rule?: Rule;

  constructor(grouping: Grouping, sieve: Sieve, limits: SearchLimits, rule?: Rule) {
    this.#grouping = grouping;
    this.#sieve = sieve;
    this.#limits = limits;
    this.#rule = rule;
  }

  /** Of equals, the lowest number wins, and the first `familiar` guesses get a look of their own. */
  *choose(set: readonly number[], guesses: readonly number[], tries: number, familiar: number): Work<Choice> {
    const { passes } = this.#limits;
    const root = newNode(set, tries, new Int32Array((guesses.length + 31) >> 5).fill(-1));
    const list = yield* this.#rank(root, guesses, 2 * passes[passes.length - 1][0], Infinity, ROOT_CELLS);
    this.#guesses = guesses;
    let best = { ...list[0], cost: Infinity };
    try {
      for (const [first, later] of passes) {
        this.#width = later;
        // The best so far goes first, as the one that the others have to beat.
        yield* improve(this, [best, ...list.filter(({ guess }) => guess !== best.guess)], first);
      }
      if (best.guess >= familiar)
        yield* improve(
          this,
          yield* this.#rank(root, guesses.slice(0, familiar), FAMILIAR, best.cost + 1, ROOT_CELLS),
          FAMILIAR,
        );
    } catch (error) {
      if (!(error instanceof OutOfEffort)) throw error;
    }
    return best;

    function* improve(search: Search, some: readonly Ranked[], width: number): Work<void> {
      for (const ranked of some) {
        const limit = best.cost + Number(ranked.guess < best.guess);
        const cost = yield* search.#costAfter(root, ranked, limit);
        if (cost < limit) best = { ...ranked, cost };
        if ((width -= shareOf(cost)) <= 0) break;
      }
    }
  }

  /** The cost of the best plan for a node if that is below `limit`; otherwise some number that is not below it. */
  *#cost(node: Node, limit: number): Work<number> {
    let width = this.#width;
    let toBeat = Math.min(limit, node.best);
    if (node.width < width || node.floor < toBeat) {
      if (node.listedBelow < toBeat) {
        const guesses = this.#rule ? listBits(node.allowed, this.#guesses.length) : this.#guesses;
        node.list = yield* this.#rank(node, guesses, LISTED, toBeat, NODE_CELLS);
        node.listedBelow = node.list.length < LISTED ? toBeat : Infinity;
      }
      for (const ranked of node.list) {
        if (ranked.floor >= toBeat || width <= 0) break;
        const cost = yield* this.#costAfter(node, ranked, toBeat);
        if (cost < toBeat) node.best = toBeat = cost;
        node.isRisky ||= cost >= LOST;
        width -= shareOf(cost);
      }
      node.width = this.#width;
      node.floor = toBeat;
    }
    // With two tries, only a loss can keep a node from its bound.
    const isLost = node.best >= LOST && (node.isRisky || node.tries < 3);
    return Math.min(node.best, Math.max(limit, isLost ? LOST : 0));
  }

  /** The same, for the plans that start with one guess. */
  *#costAfter({ set, tries, allowed }: Node, { guess, floor, pairs }: Ranked, limit: number): Work<number> {
    if (tries < 3 || pairs < 3 || floor >= limit) return floor;
    if (this.#effort > this.#limits.effort) throw new OutOfEffort();
    if (this.#spend(300 + 20 * set.length)) yield this.#effort / this.#limits.effort;
    let cost = floor;
    const open: number[][] = [];
    for (const group of this.#grouping.split(set, guess)) {
      // The floor allows 2n - 1 guesses for n answers, which takes one of them that tells all the others apart.
      const repeats = this.#grouping.fewestRepeats(group);
      if (repeats) cost++;
      if (cost >= limit) return cost;
      // With one repeat it takes just 2n, if there is a try for it.
      if (repeats > Number(tries > 3)) open.push(group);
    }
    // Large groups are likeliest to break the limit.
    for (const group of open.sort((a, b) => b.length - a.length)) {
      if (cost >= limit) break;
      const left = this.#rule?.(allowed, guess, group[0]);
      this.#effort += 500 + 4 * (left?.length ?? 0);
      const key = `${tries} ${left && hashBits(left)} ${group.join()}`;
      const node = this.#nodes.get(key) ?? newNode(group, tries - 1, left ?? allowed);
      this.#nodes.set(key, node);
      cost -= 2 * group.length;
      cost += yield* this.#cost(node, limit - cost);
    }
    return cost;
  }

  /** The best guesses by their floors. Where a look at each would take more than `cells`, they are sieved first. */
  *#rank(
    { set, tries }: Node,
    guesses: readonly number[],
    width: number,
    limit: number,
    cells: number,
  ): Work<Ranked[]> {
    const shortlist = new Shortlist(this.#grouping, set, tries, width, limit);
    const keep = Math.max(MIN_SIEVED, Math.floor(cells / set.length));
    const step = Math.ceil(STRETCH / set.length);
    for (const all of [set, guesses]) {
      // A guess that cannot win takes at least two guesses for each answer.
      if (all !== set && shortlist.ceiling < 2 * set.length) break;
      const some = all.length > 2 * keep ? this.#sieve(set, all, keep) : all;
      if (some !== all) this.#effort += 4 * all.length + 5000;
      for (let start = 0; start < some.length; start += step)
        if (this.#spend(shortlist.add(some.slice(start, start + step), all === set) * (set.length + 4)))
          yield;
    }
    return shortlist.list.filter(({ floor }) => floor <= shortlist.ceiling + 1);
  }

  /** Tells whether it is time to yield. */
  #spend(effort: number): boolean {
    const isDue = (this.#effort += effort) > this.#yieldAt;
    if (isDue) this.#yieldAt = this.#effort + STRETCH;
    return isDue;
  }
}

/** How much of a search's width a guess uses up. Where the likeliest guesses lose games, the safe one is further down. */
const shareOf = (cost: number): number => (cost < LOST ? 1 : 1 / 8);
