import type { PuzzleSettings } from '../core/codes/fields.js';

export const tagOf = ({ game }: PuzzleSettings): string =>
  game === 'jordle' ? 'jordle-game' : 'concentration-board';

export const titleOf = ({ game, heading }: PuzzleSettings): string =>
  heading ?? (game === 'jordle' ? 'Jordle' : 'Concentration');
