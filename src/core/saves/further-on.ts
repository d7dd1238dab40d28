import { type Check, isCount, isText, optional } from '../checks.js';
import { later, type Stamped } from './record.js';

/**
 * Tells a game that the player has left behind from one that a page has not yet read. Games that follow each
 * other through Restart or Next share a `line`, and each starts `from` beyond all the progress before it.
 */
export interface Lineage {
  readonly line?: string;
  readonly from?: number;
}

export const LINEAGE_CHECKS: Record<keyof Lineage, Check> = {
  line: optional(isText),
  from: optional(isCount),
};

/** How far a saved game is. */
export interface Standing {
  readonly line: string;
  /** `from` and the game's own progress. It decides within a line. */
  readonly total: number;
  /** What the player would lose with this game. It decides between lines. */
  readonly stake: number;
}

/** Of two games in one slot, the one that is further on; else the later. */
export function furtherOn<Saved extends Stamped>(
  a: Saved,
  b: Saved,
  standingOf: (game: Saved) => Standing,
): Saved {
  const [x, y] = [standingOf(a), standingOf(b)];
  const lead = x.line === y.line ? x.total - y.total : x.stake - y.stake;
  if (!lead) return later(a, b);
  const [winner, loser] = lead > 0 ? [a, b] : [b, a];
  // A page with an older script keeps the later game. The two would take turns to overwrite each other.
  return winner.at > loser.at ? winner : { ...winner, at: loser.at + 1 };
}
