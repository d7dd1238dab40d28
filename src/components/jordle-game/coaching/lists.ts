import { runInSlices, type Work } from '../../../core/slices.js';
import type { Round, Rules } from '../../../core/jordle/state.js';
import { toTiles } from '../../../core/language/alphabet.js';
import type { GameContext } from '../context.js';

/** The words that fill this round's row, as it tiles them. */
function* fitting(words: readonly string[], { answer, alphabet }: Round): Work<string[]> {
  const kept: string[] = [];
  // Most words have a tile for each character, and tiling them all would take longer than the search.
  const plain = RegExp(`^[a-z${alphabet.letters.join('')}]*$`);
  const digraph = alphabet.digraphs && RegExp(alphabet.digraphs.join('|'));
  for (const [index, word] of words.entries()) {
    if (index % 128 === 0) yield;
    const isPlain = plain.test(word) && !digraph?.test(word);
    if ((isPlain ? word : toTiles(word, alphabet)).length === answer.length) kept.push(word);
  }
  return kept;
}

/**
 * The lists that the coach works from. A vocabulary list is its own world. A schedule's words are secret, and a
 * lone word is no choice, so there the coach takes the built-in words with the puzzle's own among them. Without
 * built-in words it gets none, since a list of one would tell it the answer.
 */
export async function coachLists(
  { host, loadWords }: GameContext,
  { source, mode, isWord }: Rules,
  round: Round,
  signal: AbortSignal,
): Promise<[answers: string[], guesses: readonly string[]]> {
  const { answer, puzzle, alphabet } = round;
  const keep = (words: readonly string[]): Promise<string[]> =>
    runInSlices(fitting(words, round), { signal });
  const isSecret = Boolean(mode.calendar);
  const own = source.builtIn || isSecret ? [] : await keep(source.entries.map(({ word }) => word));
  const list =
    own.length < 2 || isWord
      ? await host.need(() => loadWords(source.alphabet.lang, answer.length, Boolean(alphabet.digraphs)))
      : undefined;
  if (!list) return [own.length > 1 ? own : [], []];
  // Sorted, so that its place in the list cannot tell the coach which word it is.
  const listed = [...new Set([...list.answers, ...list.frozen, ...(puzzle.answers ?? [puzzle.word])])].sort();
  // Plain English has no other tiling than its lists'.
  if (!source.fit) return [listed, list.guesses];
  return [own.length > 1 ? own : await keep(listed), await keep(list.guesses)];
}
