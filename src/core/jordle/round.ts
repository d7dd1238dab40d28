import { type Alphabet, isLetter, type Tile, toTiles } from '../language/alphabet.js';
import type { Difficulty } from './difficulty.js';
import { gridPhase } from './grid.js';
import type { ListResult, Puzzle } from './puzzle.js';
import type { Edit, Play, Round, Rules } from './state.js';

/** A puzzle with an empty grid. */
export function createRound(puzzle: Puzzle, id: string, { source, maxGuesses, repeats }: Rules): Round {
  const alphabet = source.fit?.(puzzle.word) ?? source.alphabet;
  const answer = toTiles(puzzle.word, alphabet);
  return { id, puzzle, answer, alphabet, maxGuesses, repeats, rows: [], draft: [], hints: 0 };
}

/** The row being typed, after a key. What is not a letter, or does not fit, is dropped. */
export function editDraft(draft: readonly Tile[], edit: Edit, length: number, alphabet: Alphabet): Tile[] {
  const kept = draft.slice(0, -1);
  if (edit.type === 'erase') return kept;
  // The last tile is read again with the text, since a combining mark joins it.
  const added = toTiles((draft.at(-1) ?? '') + edit.text, alphabet).filter(isLetter);
  return [...kept, ...added].slice(0, length);
}

export const difficultyOf = (round: Round | undefined, rules: Rules): Difficulty =>
  round?.difficulty ?? rules.difficulty;

/** Whether the player has done nothing since the page opened that a saved round would replace. */
export const isUntouched = ({ round, dealt }: Play): boolean =>
  dealt === 1 && !round?.rows.length && !round?.hints;

/** A list's results so far, with that of this round, which is over. */
export const listResults = (round: Round): ListResult[] => [
  ...(round.puzzle.results ?? []),
  { word: round.puzzle.word, won: gridPhase(round) === 'won', guesses: round.rows.length },
];
