export * from './concentration-board.js';
export * from './instructions-dialog.js';
export * from './jordle-crossword.js';
export * from './jordle-flashcards.js';
export * from './jordle-game.js';
export * from './jordle-grid.js';
export * from './jordle-word-search.js';
