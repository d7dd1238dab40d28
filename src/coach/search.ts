import type { Work } from '../core/slices.js';
import type { Grouping } from './grouping.js';
import { hashBits, listBits, type Rule } from './rule.js';
import { LOST, type Ranked, Shortlist } from './shortlist.js';
import type { Sieve } from './sieve.js';

interface Node {
  readonly set: readonly number[];
  readonly tries: number;
  readonly allowed: Int32Array;
  list?: Ranked[];
  listedBelow: number;
  best: number;
  failed: number;
  width: number;
}
export interface Choice { readonly guess: number; readonly cost: number; }
export type SearchLimits = any;
export class OutOfEffort extends Error {}

export class Search {
  effort = 0; blame; nextYield = 0;
  #nodes = new Map<string, Node>();
  #width = 1;
  constructor(readonly grouping: Grouping, readonly sieve: Sieve, public guesses: number[], readonly P: any, readonly rule?: Rule) {}

  *choose(set: number[], tries: number, familiar: number): Work<Choice> {
    const {P} = this; this.blame = new Int32Array(set.length);
    const root = { set, tries, allowed: new Int32Array((this.guesses.length + 31) >> 5).fill(-1) };
    const every = this.guesses;
    const list = this.#rank(root, every, this.rule ? P.rootList : P.passes.at(-1)[0], Infinity, P.rootCells);
    if (!this.rule && set.length > P.poolFrom) this.guesses = this.sieve(set, every, P.pool);
    let best = { ...list[0], cost: Infinity };
    const go = function* (ranked) {
      const limit = best.cost + Number(ranked.guess < best.guess);
      const cost = yield* this.#costAfter(root, ranked, limit);
      if (cost < limit) best = { ...ranked, cost };
    }.bind(this);
    try {
      for (const [rootWidth, width] of P.passes) {
        this.#width = width;
        const first = best;
        yield* go(first);
        for (const [i, ranked] of list.entries()) { if (i >= rootWidth && (best.cost < LOST || i >= rootWidth * P.rootLost)) break; if (ranked.guess !== first.guess) yield* go(ranked); }
      }
      if (best.guess >= familiar)
        for (const ranked of this.#rank(root, every.slice(0, familiar), P.fam, best.cost + 1, P.rootCells)) yield* go(ranked);
    } catch (error) {
      if (!(error instanceof OutOfEffort)) throw error;
      globalThis.OUT = (globalThis.OUT ?? 0) + 1;
    }
    globalThis.EFF = Math.max(globalThis.EFF ?? 0, this.effort); globalThis.SUM = (globalThis.SUM ?? 0) + this.effort;
    return best;
  }

  *#cost(node: Node, limit: number): Work<number> {
    const {P} = this;
    const width = this.#width;
    limit = Math.min(limit, node.best);
    if (node.width === width && node.failed >= limit) return node.best;
    if (node.listedBelow < limit) {
      const listed = P.list;
      node.list = this.#rank(node, this.rule ? listBits(node.allowed, this.guesses.length) : this.guesses, listed, limit + P.slack, P.cells);
      node.listedBelow = node.list.length < listed ? limit + P.slack : Infinity;
    }
    let tried = 0;
    for (const ranked of node.list) {
      if (ranked.floor >= limit) continue;
      if (tried++ >= width && (node.best < LOST || node.best === Infinity && !node.loses || tried > width * (node.tries > 3 ? P.lostWide : P.lostWide3))) break;
      const cost = yield* this.#costAfter(node, ranked, limit);
      if (cost >= LOST) node.loses = true;
      if (cost < limit) node.best = limit = cost;
    }
    node.width = width;
    node.failed = limit;
    if (node.best >= LOST && (node.loses || node.tries < 3)) for (const a of node.set) this.blame[a]++;
    return node.best;
  }

  *#costAfter({ set, tries, allowed }: Node, { guess, floor, pairs }: Ranked, limit: number): Work<number> {
    const {P} = this;
    if (tries < 3 || pairs < 3 || floor >= limit) return floor;
    if (this.effort > P.effort) throw new OutOfEffort();
    if (this.effort > this.nextYield) { this.nextYield = this.effort + 1e5; yield this.effort / P.effort; }
    this.effort += 300 + 20 * set.length;
    let cost = floor;
    const open: number[][] = [];
    for (const group of this.grouping.split(set, guess)) {
      if (group.length < 3) continue;
      let fewest = 2;
      for (let i = 0; i < group.length && fewest; i++) fewest = Math.min(fewest, this.grouping.repeats(group, group[i], fewest - 1));
      if (fewest) cost++;
      if (fewest > (tries > 3 ? 1 : 0)) open.push(group);
      if (cost >= limit) return cost;
    }
    const blame = (g) => P.blame ? g.reduce((s, a) => s + this.blame[a], 0) / g.length ** P.bp : 0;
    open.sort((a, b) => blame(b) - blame(a) || P.order * (b.length - a.length));
    const guessed = (group) => Math.floor(P.alpha * Math.max(0, group.length - P.n0));
    for (const group of open) cost += guessed(group);
    for (const group of open) {
      if (cost >= limit) break;
      const bound = 2 * group.length + guessed(group);
      const left = this.rule?.(allowed, guess, group[0]) ?? allowed;
      this.effort += 500 + (this.rule ? 4 * left.length : 0);
      const key = `${tries} ${this.rule && hashBits(left)} ${group.join()}`;
      const node = this.#nodes.get(key) ?? { set: group, tries: tries - 1, allowed: left, list: [], listedBelow: 0, best: Infinity, failed: 0, width: 0, loses: false };
      this.#nodes.set(key, node);
      const room = limit - cost + bound;
      const got = yield* this.#cost(node, room);
      cost += (got === Infinity ? Math.max(room, node.loses || tries < 4 ? LOST : 0) : got) - bound;
    }
    return cost;
  }

  #rank({ set, tries }: Node, guesses: readonly number[], width: number, limit: number, cells: number): Ranked[] {
    const s = new Shortlist(this.grouping, set, tries, width, limit);
    const keep = Math.max(this.P.minKeep, Math.floor(cells / set.length));
    const look = (some, win) => {
      if (some.length > 2 * keep) { this.effort += 4 * some.length + 5000; some = this.sieve(set, some, keep); }
      this.effort += s.add(some, win) * (set.length + 4);
    };
    look(set, true);
    if (s.ceiling >= 2 * set.length) look(guesses, false);
    const mu = this.P.mu / set.length ** this.P.mp;
    const key = (r) => r.floor + mu * r.pairs;
    return s.list.filter((r) => r.floor <= s.ceiling + 1).sort((a, b) => key(a) - key(b));
  }
}
