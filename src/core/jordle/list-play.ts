import { type Game, gamePhase } from './game.js';
import type { ListResult, Puzzle } from './puzzle.js';
import type { Entry } from '../lists/entry.js';

/** The word of a list that follows some results. */
export function dealFromList(entries: readonly Entry[], results: readonly ListResult[]): Puzzle {
  const { word, clue } = entries[results.length];
  return { word, clue, kind: 'list', number: results.length + 1, results };
}

/** The results so far, with that of a game which is over. */
export const listResults = ({ results = [] }: Puzzle, game: Game): ListResult[] => [
  ...results,
  { word: game.answer, won: gamePhase(game) === 'won', guesses: game.rows.length },
];
