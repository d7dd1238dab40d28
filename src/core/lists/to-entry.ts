import type { Entry } from './entry.js';
import { FIELDS } from './types.js';

/** A row without what is no part of an entry, such as its line, and without the fields that it lacks. */
export const toEntry = (row: Entry): Entry => ({
  word: row.word,
  ...Object.fromEntries(FIELDS.filter((name) => row[name]).map((name) => [name, row[name]])),
});
