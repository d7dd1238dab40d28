// A game in which no word is chosen: every guess gets the marks that leave the most words.
import { fingerprint } from '../../fingerprint.js';
import { groupBy } from '../../group-by.js';
import { foldTiles, type Tile, toLetters, toTiles } from '../../language/alphabet.js';
import { findGaps } from '../../language/punctuation.js';
import { addRow } from '../grid.js';
import type { WantedHint } from '../hints.js';
import { countMarks, markLetters, type Repeats } from '../marks.js';
import type { Candidate, Puzzle, WordSource } from '../puzzle.js';
import { rotate } from '../rotate.js';
import type { Mode, Round, Rules } from '../state.js';
import { drawnFrom, poolsOf, withOneTiling } from './candidates.js';

type Reply = [marks: string, left: Candidate[]];

/** Ties go to the fewest correct letters, then to the fewest elsewhere, then to the marks that sort first as text. */
const byPreference = ([a, leftByA]: Reply, [b, leftByB]: Reply): number =>
  leftByB.length - leftByA.length ||
  countMarks(a, 'g') - countMarks(b, 'g') ||
  countMarks(a, 'y') - countMarks(b, 'y') ||
  (a < b ? -1 : 1);

const replyTo = (guess: readonly string[], words: readonly Candidate[], repeats?: Repeats): Reply =>
  [...groupBy(words, ({ letters }) => markLetters(guess, letters, repeats))].sort(byPreference)[0];

/** The first of the words stands for them all, and is the answer if the game ends now. */
const toPuzzle = (
  candidates: readonly Candidate[],
  { seed, turn }: Pick<Puzzle, 'seed' | 'turn'>,
): Puzzle => ({
  ...candidates[0].entry,
  date: undefined,
  kind: 'random',
  seed,
  turn,
  candidates,
});

export function addGuessToAdversary(round: Round, tiles: readonly Tile[]): Round {
  const { puzzle, alphabet, repeats } = round;
  const [marks, left] = replyTo(foldTiles(tiles, alphabet), puzzle.candidates ?? [], repeats);
  const next = toPuzzle(left, puzzle);
  return addRow({ ...round, puzzle: next, answer: toTiles(next.word, alphabet) }, { tiles, marks });
}

/** Each game has all the words that look alike on an empty grid. */
export function adversaryPools(source: WordSource, seed?: string): Candidate[][] {
  const { alphabet, builtIn } = source;
  const words = drawnFrom(source, seed).map((word) =>
    builtIn ? word : { ...word, shape: word.shape + JSON.stringify(findGaps(word.entry.word, alphabet)) },
  );
  return poolsOf(words, 2);
}

/** An own list's lengths take turns. */
export function adversaryMode(source: WordSource, seed: string | undefined, chance: string): Mode {
  const { alphabet, fit } = source;
  const pools = adversaryPools(source, seed);
  const deal = (order: string, turn: number): Puzzle =>
    toPuzzle(rotate(pools, order, turn), { seed: order, turn });
  return {
    first: () => deal(seed ?? chance, 0),
    restart: (last) => deal(seed ?? last.seed ?? chance, (last.turn ?? -1) + 1),
    // The words that the saved guesses leave give those guesses the same marks again.
    resume({ saved }) {
      const pool = pools.find((other) => other.some(({ entry }) => fingerprint(entry.word) === saved.answer));
      if (!pool) return undefined;
      const guesses = saved.guesses.map((guess) => toLetters(guess, fit?.(pool[0].entry.word) ?? alphabet));
      return toPuzzle(
        guesses.reduce((left, guess) => replyTo(guess, left)[1], pool),
        saved,
      );
    },
  };
}

/** Another right answer, such as an entry's `also`, counts only once its word is the last one left. */
export const sourceForAdversary = (source: WordSource): WordSource => ({
  ...withOneTiling(source),
  asAnswer: (tiles, round) =>
    round.puzzle.candidates?.length === 1 ? source.asAnswer?.(tiles, round) : undefined,
});

/** The count is on show, and no letter is settled, so a hint is always the coach's guess. */
export const wantedAdversaryHint = ({ advice, hints }: Round, rules: Rules): WantedHint => ({
  kind: advice ? 'repeat' : hints < rules.hints ? 'word' : 'spent',
});
