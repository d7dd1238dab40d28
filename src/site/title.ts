import { offersChoice, type PuzzleCode } from '../core/codes/puzzle-set.js';
import { GAMES } from '../core/games.js';

export const titleOf = (puzzle: PuzzleCode): string =>
  puzzle.heading ?? (offersChoice(puzzle) ? 'Jordle' : GAMES[puzzle.game].title);
