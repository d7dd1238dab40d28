import { type Alphabet, isLetter, type Tile, toTiles } from '../language/alphabet.js';
import type { Difficulty } from './difficulty.js';
import type { Puzzle, SavedSpelling } from './puzzle.js';
import type { Edit, Round, Rules } from './state.js';

/** A puzzle with an empty grid. */
export function createRound(
  puzzle: Puzzle,
  line: string,
  from: number,
  rules: Rules,
  saved?: SavedSpelling,
): Round {
  const { source, maxGuesses, repeats } = rules;
  const alphabet = source.fit?.(puzzle.word, saved) ?? source.alphabet;
  const answer = toTiles(puzzle.word, alphabet);
  // Two tabs that go on from one round give the next the same name, so that it counts once.
  const id = puzzle.date ?? [line, from, puzzle.number ?? puzzle.turn].join('-');
  return {
    id,
    line,
    from,
    puzzle,
    answer,
    alphabet,
    maxGuesses,
    repeats,
    phase: 'playing',
    rows: [],
    draft: [],
    hints: 0,
  };
}

/** Grows with each guess, and by more than any word's guesses with each word of a list. */
export const progressOf = (results: readonly unknown[] = [], guesses: readonly unknown[]): number =>
  results.length * 100 + guesses.length;

/** The row being typed, after a key. What is not a letter, or does not fit, is dropped. */
export function editDraft(draft: readonly Tile[], edit: Edit, length: number, alphabet: Alphabet): Tile[] {
  if (edit.type === 'erase') return draft.slice(0, -1);
  // The row is read again with the text, which may end its last tile: a combining mark, or half of a digraph.
  return toTiles(draft.join('') + edit.text.replace(/[^\p{L}\p{M}]/gu, ''), alphabet)
    .filter(isLetter)
    .slice(0, length);
}

export const difficultyOf = (round: Round | undefined, rules: Rules): Difficulty =>
  round?.difficulty ?? rules.difficulty;

/** Whether Restart would throw away a guess, a hint or a list's place or results. A dated game stays saved. */
export const hasPlayToLose = ({ puzzle: { date, results }, phase, rows, hints }: Round): boolean =>
  !date && Boolean(phase === 'playing' ? rows.length || hints || results?.length : results);
