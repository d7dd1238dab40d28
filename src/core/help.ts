// Apart from the table of games, so that a page with help does not download the maker's forms.
import { help as concentration } from './concentration/help.js';
import { help as crossword } from './crossword/help.js';
import type { Help } from './definition/help.js';
import { help as flashcards } from './flashcards/help.js';
import type { GameName } from './games.js';
import { help as jordle } from './jordle/help.js';
import { help as wordSearch } from './word-search/help.js';

/** It keeps its exact keys, so that the checker finds a missing game or message. */
export const HELP = {
  jordle,
  concentration,
  crossword,
  'word-search': wordSearch,
  flashcards,
} satisfies Record<GameName, Help>;
