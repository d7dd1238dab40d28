// dist/jordle.js. It holds the two first games, and loads each of the others when a page uses it.
import { loadOnSight } from '../platform/load-on-sight.js';

export * from '../entries/concentration-board.js';
export * from '../entries/instructions-dialog.js';
export * from '../entries/jordle-game.js';
export * from '../entries/jordle-grid.js';

loadOnSight({
  'jordle-crossword': () => import('../components/jordle-crossword/define.js'),
  'jordle-flashcards': () => import('../components/jordle-flashcards/define.js'),
  'jordle-word-search': () => import('../components/jordle-word-search/define.js'),
});
