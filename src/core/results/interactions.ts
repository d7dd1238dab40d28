// A result's words as the fill-in questions that SCORM and xAPI both know.
import { fingerprint } from '../fingerprint.js';
import type { Result, ResultItem } from './result.js';

export interface Interaction extends ResultItem {
  /** ASCII, and the same for a word in every attempt and for every player. */
  readonly id: string;
  /** The word if it counted, and otherwise the last thing given in its place. */
  readonly response: string;
}

/** Until a game is over, a word that has only been seen is not yet wrong, and is left out. */
export function interactionsOf({ game, completed, items }: Result): Interaction[] {
  const seen = new Map<string, number>();
  return items
    .map((item) => {
      const name = `${game}-${fingerprint(item.word)}`;
      const copy = (seen.get(name) ?? 0) + 1;
      seen.set(name, copy);
      const response = item.correct ? item.word : (item.wrong.at(-1) ?? '');
      return { ...item, id: copy > 1 ? `${name}-${copy}` : name, response };
    })
    .filter(({ correct, attempts, hints }) => completed || correct || attempts + hints > 0);
}

/** ISO 8601, to the hundredth of a second, which is the finest that either standard takes. */
export const isoDuration = (milliseconds: number): string => `PT${Math.round(milliseconds / 10) / 100}S`;
