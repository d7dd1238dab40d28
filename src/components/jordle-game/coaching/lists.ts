import { runInSlices, type Work } from '../../../coach/slices.js';
import type { WordSource } from '../../../core/jordle/puzzle.js';
import type { Round, Rules } from '../../../core/jordle/state.js';
import { toTiles } from '../../../core/language/alphabet.js';
import type { GameContext } from '../context.js';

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
  { host, loadWords }: GameContext,
  { source, mode, isWord }: Rules,
  { answer, puzzle: { word } }: Round,
  signal: AbortSignal,
): Promise<[answers: string[], guesses: readonly string[]]> {
  const tiles = answer.length;
  const isSecret = Boolean(mode.calendar);
  const own = source.builtIn || isSecret ? [] : await runInSlices(wordsOfLength(source, tiles), { signal });
  const list =
    own.length < 2 || isWord ? await host.need(() => loadWords(source.alphabet.lang, tiles)) : undefined;
  // Sorted, so that its place in the list cannot tell the coach which word it is.
  const answers =
    own.length > 1 ? own : list ? [...new Set([...list.answers, ...list.frozen, word])].sort() : [];
  return [answers, list?.guesses ?? []];
}
