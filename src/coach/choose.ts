import type { Clue, Difficulty } from '../core/jordle/difficulty.js';
import { markLetters } from '../core/jordle/marks.js';
import { within, type Work } from '../core/slices.js';
import { allows } from './allows.js';
import { Grouping } from './grouping.js';
import type { Lexicon } from './lexicon.js';
import { ruleFor } from './rule.js';
import { type Choice, Search, type SearchLimits } from './search.js';
import { sieveFor } from './sieve.js';
import { buildTable, holdersOf } from './table.js';

export interface Position {
  /** The answers that still fit, as word numbers. */
  readonly fitting: readonly number[];
  readonly clues: readonly Clue[];
  readonly difficulty: Difficulty;
  readonly tries: number;
}
export const LIMITS = { effort: 25e6, passes: [[4,1],[24,6]], rootList: 200, rootLost: 10, rootCells: 1e6, cells: 6000, minKeep: 200, pool: 3000, poolFrom: 30, list: 24, slack: 2, lostWide: 4, blame: 1, bp: 1, order: 1, alpha: 0, n0: 10, fam: 6, mu: 0, mp: 0.5, lostWide3: 4 };

function* allowedGuesses(lexicon: Lexicon, { fitting, clues, difficulty }: Position): Work<number[]> {
  const fits = new Uint8Array(lexicon.words.length);
  for (const word of fitting) fits[word] = 1;
  const pool = [...fitting];
  const tests = difficulty === 'normal' ? [] : clues.map((clue) => allows(lexicon, clue, difficulty));
  for (let word = 0; word < lexicon.words.length; word++) {
    if (word % 512 === 0) yield;
    // An offensive answer is worth offering only while it could win.
    if (fits[word] || (word >= lexicon.politeCount && word < lexicon.answerCount)) continue;
    if (tests.every((test) => test(word))) pool.push(word);
  }
  return pool;
}

export function* choose(lexicon: Lexicon, position: Position, limits = LIMITS): Work<Choice> {
  const { fitting, difficulty, tries } = position;
  if (fitting.length < 3 || tries < 2) return { guess: fitting[0], cost: 2 * fitting.length - 1 };
  if (fitting.length < 12) { const ls = fitting.map(lexicon.lettersOf); const gs = ls.map(g => new Set(ls.map(a => markLetters(g, a))).size); const m = Math.max(...gs); if (m >= ls.length - (tries > 2 ? 1 : 0)) return {guess: fitting[gs.indexOf(m)], cost: 0}; }
  yield* lexicon.readGuesses();
  const pool = yield* allowedGuesses(lexicon, position);
  const holders = holdersOf(lexicon, pool);
  const table = yield* within(0, 0.1, buildTable(lexicon, pool, fitting, holders));
  const searcher = new Search(new Grouping(table), sieveFor(lexicon, pool), [...pool.keys()], limits, difficulty === 'normal' ? undefined : ruleFor(lexicon, pool, holders, difficulty));
  const familiar = pool.filter((word) => word < lexicon.answerCount).length;
  const best = yield* searcher.choose([...fitting.keys()], tries, familiar);
  return { guess: pool[best.guess], cost: best.cost };
}
