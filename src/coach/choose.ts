import type { Clue, Difficulty } from '../core/jordle/difficulty.js';
import { markLetters } from '../core/jordle/marks.js';
import { allows } from './allows.js';
import { Grouping, interleave } from './grouping.js';
import type { Lexicon } from './lexicon.js';
import { type Choice, OutOfEffort, rootNode, type Rule, Search, type SearchLimits } from './search.js';
import { within, type Work } from '../core/slices.js';
import { buildTable, cellType, compactRow, Scorer } from './table.js';

export interface Position {
  /** The answers that still fit, as word numbers. */
  readonly fitting: readonly number[];
  readonly clues: readonly Clue[];
  readonly difficulty: Difficulty;
}

export interface Limits extends SearchLimits {
  readonly tableBytes: number;
}

export const LIMITS: Limits = { widths: [1, 4, 12, 24], effort: 60e6, tableBytes: 32e6 };

const NARROWED_GUESSES = 1000;
const SAMPLE_ANSWERS = 600;
const MAX_DENSE_LENGTH = 10;

const bytesPerAnswer = ({ length, parts }: Lexicon, guesses: number): number =>
  (guesses + Math.min(parts.length, guesses * length)) * cellType(length).BYTES_PER_ELEMENT;

/** For lists too large for a table: scores each guess on demand against a sample, and keeps the best. */
function* narrow(
  lexicon: Lexicon,
  pool: readonly number[],
  fitting: readonly number[],
  limits: Limits,
): Work<number[]> {
  const columnBytes = lexicon.parts.length * cellType(lexicon.length).BYTES_PER_ELEMENT;
  const affordable = Math.min(
    limits.tableBytes / columnBytes,
    limits.effort / (lexicon.length > MAX_DENSE_LENGTH ? 16 : 2) / pool.length,
  );
  const size = Math.ceil(Math.min(fitting.length, SAMPLE_ANSWERS, affordable));
  const sample = Array.from(
    { length: size },
    (_, index) => fitting[Math.floor((index * fitting.length) / size)],
  );
  const scorer = new Scorer(lexicon, sample);
  const [cells, words] = scorer.allocate(1);
  const counts = new Int32Array(codeCount(lexicon, size));
  const spreads = new Int32Array(pool.length);
  for (let index = 0; index < pool.length; index++) {
    if (index % 8 === 0) yield index / pool.length;
    scorer.score(pool[index], words, 0);
    if (lexicon.length > MAX_DENSE_LENGTH) compactRow(cells, 0, size);
    for (let at = 0; at < size; at++) spreads[index] += counts[cells[at]]++;
    for (let at = 0; at < size; at++) counts[cells[at]] = 0;
  }
  const cutoff = spreads.slice().sort()[Math.min(NARROWED_GUESSES, pool.length) - 1];
  yield;
  const kept = [...pool.keys()].filter((index) => spreads[index] <= cutoff);
  yield;
  return kept
    .sort((a, b) => spreads[a] - spreads[b])
    .slice(0, NARROWED_GUESSES)
    .map((index) => pool[index]);
}

const codeCount = ({ length }: Lexicon, answers: number): number =>
  length > MAX_DENSE_LENGTH ? answers : 3 ** length;

/** Every word that may be played now: those that still fit, then the rest in order of familiarity. */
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

function* search(
  lexicon: Lexicon,
  pool: readonly number[],
  { fitting, difficulty }: Position,
  limits: Limits,
): Work<Choice> {
  const table = yield* within(0, 0.1, buildTable(lexicon, pool, fitting));
  for (let row = 0; lexicon.length > MAX_DENSE_LENGTH && row < pool.length; row++) {
    compactRow(table.cells, row * table.stride, fitting.length);
    yield;
  }
  yield* interleave(table);
  const rule: Rule = (played, answer) => {
    const letters = lexicon.lettersOf(pool[played]);
    const marks = markLetters(letters, lexicon.lettersOf(pool[answer]));
    const test = allows(lexicon, { letters, marks }, difficulty);
    return (guess) => test(pool[guess]);
  };
  const grouping = new Grouping(table, codeCount(lexicon, fitting.length));
  const searcher = new Search(grouping, limits, difficulty === 'normal' ? undefined : rule);
  const root = rootNode(fitting.length, pool.length);
  const familiar = pool.filter((word) => word < lexicon.answerCount).length;
  let best = yield* searcher.greedy(root);
  try {
    for (const width of limits.widths)
      yield* searcher.improve(root, width, familiar, best, (better) => (best = better));
  } catch (error) {
    if (!(error instanceof OutOfEffort)) throw error;
  }
  return { guess: pool[best.guess], total: best.total };
}

/** The best guess in a position, as a word number. `total` is infinite where there was no search. */
export function* choose(lexicon: Lexicon, position: Position, limits: Limits = LIMITS): Work<Choice> {
  const { fitting } = position;
  if (fitting.length < 3) return { guess: fitting[0], total: 2 * fitting.length - 1 };
  const fitsInMemory = (guesses: number): boolean =>
    bytesPerAnswer(lexicon, guesses) * fitting.length * (lexicon.length > MAX_DENSE_LENGTH ? 2 : 1) <=
    limits.tableBytes;
  const pool = yield* allowedGuesses(lexicon, position);
  if (fitsInMemory(pool.length)) return yield* search(lexicon, pool, position, limits);

  const best = yield* within(0, 0.4, narrow(lexicon, pool, fitting, limits));
  const unsearched = { guess: best[0], total: Infinity };
  // Where the answers alone are too many, merging the two would be a long task for nothing.
  if (!fitsInMemory(fitting.length)) return unsearched;
  const narrowed = [...new Set([...fitting, ...[...best].sort((a, b) => a - b)])];
  if (!fitsInMemory(narrowed.length)) return unsearched;
  return yield* within(0.4, 1, search(lexicon, narrowed, position, limits));
}
