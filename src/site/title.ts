import { GAMES, type PuzzleSettings } from '../core/games.js';

export const titleOf = ({ game, heading }: PuzzleSettings): string => heading ?? GAMES[game].title;
