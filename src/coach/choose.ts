import type { Clue, Difficulty } from '../core/jordle/difficulty.js';
import { markLetters } from '../core/jordle/marks.js';
import { within, type Work } from '../core/slices.js';
import { allows } from './allows.js';
import { Grouping } from './grouping.js';
import type { Lexicon } from './lexicon.js';
import { ruleFor } from './rule.js';
import { type Choice, Search, type SearchLimits } from './search.js';
import { sieveFor } from './sieve.js';
import { buildTable, cellWeight, holdersOf } from './table.js';

export interface Position {
  /** The answers that still fit, as word numbers. */
  readonly fitting: readonly number[];
  readonly clues: readonly Clue[];
  readonly difficulty: Difficulty;
  /** The guesses that are left, this one included. */
  readonly tries: number;
}

export interface Limits extends SearchLimits {
  readonly tableBytes: number;
}

export const LIMITS: Limits = {
  passes: [
    [4, 1],
    [24, 4],
    [100, 8],
  ],
  effort: 25e6,
  tableBytes: 32e6,
};

/** Among more answers than this, it is rare for one to tell the others apart. */
const FEW = 16;

/** Where one of a few answers tells the others apart, or all but two, no other word can do better. */
function obviousChoice({ lettersOf }: Lexicon, { fitting, tries }: Position): Choice | undefined {
  const { length } = fitting;
  if (length > FEW) return undefined;
  const words = fitting.map(lettersOf);
  const repeats = words.map(
    (guess) => length - new Set(words.map((answer) => markLetters(guess, answer))).size,
  );
  const fewest = Math.min(...repeats);
  if (fewest > Number(tries > 2)) return undefined;
  return { guess: fitting[repeats.indexOf(fewest)], cost: 2 * length - 1 + fewest };
}

/** Every word that may be played now: those that still fit, then the rest in order of familiarity. */
function* allowedGuesses(lexicon: Lexicon, { fitting, clues, difficulty }: Position): Work<number[]> {
  yield* lexicon.readGuesses();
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

/** The best guess in a position, as a word number. */
export function* choose(lexicon: Lexicon, position: Position, limits: Limits = LIMITS): Work<Choice> {
  const { difficulty, tries } = position;
  let { fitting } = position;
  // The last try goes on a word that could win, and any is as likely as another.
  if (tries < 2) return { guess: fitting[0], cost: Infinity };
  const obvious = obviousChoice(lexicon, position);
  if (obvious) return obvious;

  let pool = yield* allowedGuesses(lexicon, position);
  const cells = limits.tableBytes / cellWeight(lexicon.length);
  if (pool.length * fitting.length > cells) {
    // Too much for a table: keep the most telling guesses, and if that is not enough, judge them on a sample.
    const step = Math.ceil(fitting.length / Math.sqrt(cells / 2));
    if (step > 1) limits = { ...limits, effort: 0 };
    const sample = (fitting = fitting.filter((_, index) => index % (step > 1 ? 2 * step : 1) === 0));
    const room = Math.min(Math.floor(cells / sample.length) - sample.length, 3000);
    yield;
    const telling = sieveFor(lexicon, [...lexicon.words.keys()])(sample, pool, room);
    pool = [...new Set([...sample, ...telling])];
  }
  yield;
  const holders = holdersOf(lexicon, pool);
  const table = yield* within(0, 0.1, buildTable(lexicon, pool, fitting, holders));
  const rule = difficulty === 'normal' ? undefined : ruleFor(lexicon, pool, holders, difficulty);
  const search = new Search(new Grouping(table), sieveFor(lexicon, pool), limits, rule);
  const familiar = pool.filter((word) => word < lexicon.answerCount).length;
  const { guess, cost } = yield* search.choose([...fitting.keys()], [...pool.keys()], tries, familiar);
  return { guess: pool[guess], cost };
}
