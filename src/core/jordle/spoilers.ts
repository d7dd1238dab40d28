import { foldTiles, foldWord } from '../language/alphabet.js';
import type { Round, Rules } from './state.js';

/** Tells whether a word is one of an own list that is still to come, and that the player has not typed. */
export function spoilerTest({ puzzle, rows, alphabet }: Round, { source }: Rules): (word: string) => boolean {
  const { entries, builtIn } = source;
  const dealt = ((puzzle.turn ?? 0) + 1) * (puzzle.boards?.length ?? 1);
  // A schedule's words never reach the coach, and a rotation has no more secrets once it has gone round.
  const hasSecrets =
    !builtIn &&
    (puzzle.kind === 'list' || (puzzle.kind === 'random' && !puzzle.candidates && dealt < entries.length));
  const fold = (word: string): string => foldWord(word, alphabet);
  const secrets = new Set(
    hasSecrets ? entries.map(({ word }) => (/[^a-z]/.test(word) ? fold(word) : word)) : [],
  );
  for (const { word } of [...(puzzle.boards ?? [puzzle]), ...(puzzle.results ?? [])])
    secrets.delete(fold(word));
  for (const { tiles } of rows) secrets.delete(foldTiles(tiles, alphabet).join(''));
  return (word) => secrets.has(fold(word));
}
