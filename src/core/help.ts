// Apart from the table of games, so that a page with help does not download the maker's forms.
import { help as concentration } from './concentration/help.js';
import type { Help } from './definition/help.js';
import { help as jordle } from './jordle/help.js';

/** The two games of dist/jordle.js. It keeps its exact keys, so that the checker finds a missing message. */
export const HELP = { jordle, concentration } satisfies Record<string, Help>;
