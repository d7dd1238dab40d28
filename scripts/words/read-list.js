// Reads a text list, one word a line, however an editor saved it.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

/** A mistake in a list, as opposed to a bug: its message is all that the reader needs. */
export class WordListError extends Error {
  name = 'WordListError';

  constructor(path, line, cause) {
    super(`${relative(process.cwd(), path)}${line ? `:${line}` : ''}: ${cause}`);
  }
}

function findFault(word, spelling, length) {
  if (word.includes('\uFFFD') || word.includes('\0')) return 'this line is not UTF-8; save the file as UTF-8';
  const stranger = spelling.stranger(word);
  if (stranger) return `"${word}" holds "${stranger}", which is not a letter of this alphabet`;
  const tiles = spelling.letters(word).length;
  if (length && tiles !== length) return `"${word}" has ${tiles} letters, not ${length}`;
  return undefined;
}

/**
 * Returns the distinct words of a file, lower case and sorted. Skips blank lines and `#` comments.
 * `length` is optional, and `check` may return one more reason to refuse a word.
 */
export function readList(path, { spelling, length, check }) {
  const words = new Set();
  for (const [index, line] of readFileSync(path, 'utf8')
    .split(/\r\n?|\n/)
    .entries()) {
    const word = spelling.lower(line.trim());
    if (!word || word.startsWith('#')) continue;
    const fault = findFault(word, spelling, length) ?? check?.(word);
    if (fault) throw new WordListError(path, index + 1, fault);
    words.add(word);
  }
  return [...words].sort();
}
