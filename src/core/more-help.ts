import { help as crossword } from './crossword/help.js';
import type { Help } from './definition/help.js';
import { help as flashcards } from './flashcards/help.js';
import type { GameName } from './games.js';
import type { HELP } from './help.js';
import { help as wordSearch } from './word-search/help.js';

/** Every other game's. The checker finds one that is missing. */
export const MORE_HELP = { crossword, flashcards, 'word-search': wordSearch } satisfies Record<
  Exclude<GameName, keyof typeof HELP>,
  Help
>;
