import type { Entry, Puzzle, Stock } from '../../../core/jordle/puzzle.js';
import { toTiles } from '../../../core/language/alphabet.js';
import type { Session } from '../session.js';

const toWords = (entries: readonly Entry[]): string[] => entries.map(({ word }) => word);

/**
 * The lists that the coach works from. A vocabulary list is its own world. A schedule's words are secret, and a
 * lone word is no choice, so there the coach takes the built-in words with the puzzle's own among them.
 */
export async function coachLists(
  session: Session,
): Promise<{ answers: string[]; guesses: readonly string[] }> {
  const { entries, builtIn, alphabet } = session.stock as Stock;
  const { tiles, rules, shell } = session;
  const { word } = session.puzzle as Puzzle;
  const isSecret = shell.settings.mode === 'daily';
  const fits = (other: string): boolean =>
    (/^[a-z]+$/.test(other) ? other : toTiles(other, alphabet)).length === tiles;
  const own = builtIn || isSecret ? [] : toWords(entries).filter(fits);
  const list = own.length < 2 || rules.isWord ? await session.loadWords(alphabet.lang, tiles) : undefined;
  // Sorted, so that its place in the list cannot tell the coach which word it is.
  const answers =
    own.length < 2 ? [...new Set([...(list?.answers ?? []), ...(list?.frozen ?? []), word])].sort() : own;
  return { answers, guesses: list?.guesses ?? [] };
}
