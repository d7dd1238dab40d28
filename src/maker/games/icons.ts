import type { GameName } from '../../core/games.js';

export const GAME_ICONS: Record<GameName, string> = {
  flashcards: 'M3 8h14v11H3zM7 5h14v11M7 13.5h6',
  concentration: 'M4 4h6v7H4zM14 4h6v7h-6zM4 15h6v5H4zM14 15h6v5h-6z',
  'word-search': 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21',
  crossword: 'M3 9h18v6H3zM9 3h6v18H9z',
  jordle: 'M2 8h20v8H2zM8.7 8v8M15.3 8v8',
};
