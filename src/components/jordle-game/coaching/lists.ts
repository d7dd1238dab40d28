import { runInSlices, type Work } from '../../../coach/slices.js';
import type { Puzzle, WordSource } from '../../../core/jordle/puzzle.js';
import { toTiles } from '../../../core/language/alphabet.js';
import type { Session } from '../session.js';

function* wordsOfLength({ entries, alphabet }: WordSource, tiles: number): Work<string[]> {
  const words: string[] = [];
  for (const [index, { word }] of entries.entries()) {
    if (index % 128 === 0) yield;
    if ((/^[a-z]+$/.test(word) ? word : toTiles(word, alphabet)).length === tiles) words.push(word);
  }
  return words;
}

/**
 * The lists that the coach works from. A vocabulary list is its own world. A schedule's words are secret, and a
 * lone word is no choice, so there the coach takes the built-in words with the puzzle's own among them. Without
 * built-in words it gets none, since a list of one would tell it the answer.
 */
export async function coachLists(
  session: Session,
  signal: AbortSignal,
): Promise<[answers: string[], guesses: readonly string[]]> {
  const stock = session.stock as WordSource;
  const { tiles, rules, shell } = session;
  const { word } = session.puzzle as Puzzle;
  const isSecret = shell.settings.mode === 'daily';
  const own = stock.builtIn || isSecret ? [] : await runInSlices(wordsOfLength(stock, tiles), { signal });
  const list =
    own.length < 2 || rules.isWord
      ? await shell.need(() => session.loadWords(stock.alphabet.lang, tiles))
      : undefined;
  // Sorted, so that its place in the list cannot tell the coach which word it is.
  const answers =
    own.length > 1 ? own : list ? [...new Set([...list.answers, ...list.frozen, word])].sort() : [];
  return [answers, list?.guesses ?? []];
}
