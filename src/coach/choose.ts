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
  effort: 16e6,
  tableBytes: 32e6,
};

/** Among more answers than this, it is rare for a word to tell them all apart. */
const FEW = 12;
/** The guesses that are kept where all would make too large a table. */
const NARROWED = 3000;
/** Words to check between two yields. */
const STRETCH = 512;

/** Where one of a few answers tells the others apart, or all but two, no other word can do better. */
function obviousChoice({ lettersOf }: Lexicon, { fitting, tries }: Position): Choice | undefined {
  const { length } = fitting;
  const words = fitting.map(lettersOf);
  const repeats = words.map(
    (guess) => length - new Set(words.map((answer) => markLetters(guess, answer))).size,
  );
  const fewest = Math.min(...repeats);
  if (fewest > Number(tries > 2)) return undefined;
  return { guess: fitting[repeats.indexOf(fewest)], cost: 2 * length - 1 + fewest };
}

/** The words below `end` that may be played now: those that still fit, then the rest in order of familiarity. */
function* allowedGuesses(
  lexicon: Lexicon,
  { fitting, clues, difficulty }: Position,
  end: number,
): Work<number[]> {
  const { politeCount, answerCount } = lexicon;
  const barred = new Uint8Array(end);
  for (const word of fitting) barred[word] = 1;
  // An offensive answer is worth offering only while it could win.
  barred.fill(1, politeCount, answerCount);
  const pool = [...fitting];
  const tests = difficulty === 'normal' ? [] : clues.map((clue) => allows(lexicon, clue, difficulty));
  const addFrom = (start: number): void => {
    for (let word = start; word < start + STRETCH && word < end; word++)
      if (!barred[word] && (!tests.length || tests.every((test) => test(word)))) pool.push(word);
  };
  for (let start = 0; start < end; start += STRETCH, yield) addFrom(start);
  return pool;
}

/** Searches with the words below `end` as guesses. */
function* search(lexicon: Lexicon, position: Position, end: number, limits: Limits): Work<Choice> {
  const { difficulty, tries } = position;
  let { fitting } = position;
  let { effort } = limits;
  let pool = yield* allowedGuesses(lexicon, position, end);
  const cells = limits.tableBytes / cellWeight(lexicon.length);
  if (pool.length * fitting.length > Math.min(cells, effort / 3)) {
    // Too much to hold, or to leave effort for a search: keep the most telling guesses, and if need be only a
    // sample of the answers.
    if (2 * fitting.length ** 2 > cells) {
      const step = Math.ceil(fitting.length / Math.sqrt(cells / 32));
      fitting = fitting.filter((_, index) => index % step === 0);
      effort = 0;
    }
    const room = Math.min(NARROWED, Math.floor(cells / fitting.length) - fitting.length);
    yield;
    const sieve = sieveFor(lexicon, [...lexicon.words.keys()]);
    yield;
    pool = [...new Set([...fitting, ...sieve(fitting, pool, room)])];
    yield;
  }
  const holders = holdersOf(lexicon, pool);
  const table = yield* within(0, 0.1, buildTable(lexicon, pool, fitting, holders));
  const rule = difficulty === 'normal' ? undefined : ruleFor(lexicon, pool, holders, difficulty);
  // Filling a cell takes about half as long as reading one.
  effort -= table.cells.length / 2;
  const searcher = new Search(new Grouping(table), sieveFor(lexicon, pool), { ...limits, effort }, rule);
  const familiar = pool.filter((word) => word < lexicon.answerCount).length;
  const { guess, cost } = yield* searcher.choose([...fitting.keys()], [...pool.keys()], tries, familiar);
  return { guess: pool[guess], cost: fitting === position.fitting ? cost : Infinity };
}

/** The best guess in a position, as a word number. It reads no more words than it needs to be sure. */
export function* choose(lexicon: Lexicon, position: Position, limits: Limits = LIMITS): Work<Choice> {
  const { fitting, tries } = position;
  // The last try goes on a word that could win, and any is as likely as another.
  if (tries < 2) return { guess: fitting[0], cost: Infinity };
  if (fitting.length <= FEW) {
    const choice =
      obviousChoice(lexicon, position) ??
      (yield* search(lexicon, position, lexicon.answerCount, { ...limits, passes: [[1, 1]] }));
    // A guess that cannot win takes at least two guesses for each answer.
    if (choice.cost <= 2 * fitting.length) return choice;
  }
  yield* lexicon.readGuesses();
  return yield* search(lexicon, position, lexicon.words.length, limits);
}
