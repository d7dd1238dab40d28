import type { Game } from '../../core/jordle/game.js';
import { dealRandom, type ListResult, type Puzzle, type WordSource } from '../../core/jordle/puzzle.js';
import { importFresh } from '../../platform/lazy.js';
import type { Session } from './session.js';

/** What differs between the modes. */
export interface Dealer {
  /** The first puzzle; or, given the last, the one that Restart brings. */
  deal(last?: Puzzle): Puzzle;
  /** Goes on from a game that is over, where there is somewhere to go. */
  next?(): void;
  /** In a list: the puzzle that follows some results, if one does. */
  following?(results: readonly ListResult[]): Puzzle | undefined;
  /** Called once a game, after `jordle-end`. */
  ended?(puzzle: Puzzle, game: Game): void;

  /** Shown above the grid. */
  caption?(): unknown;
  /** For the result panel: what replaces the statistics, and the mode's buttons. */
  summary?(): unknown;
  actions?(): unknown;

  /** For dated puzzles: the one on a date, and the date of the last one before a date or today. */
  on?(date: string): Puzzle | undefined;
  lastDue?(date?: string): string | undefined;
  /** Starts, after each render and before each key, and stops watching the calendar. */
  watch?(): void;
  stop?(): void;
}

export async function loadDealer(session: Session, stock: WordSource): Promise<Dealer> {
  const { mode, seed } = session.shell.settings;
  const dealFrom = (from: WordSource, last?: Puzzle, fixed?: string): Puzzle =>
    dealRandom(from, fixed, last?.seed ?? `${Math.random()}`, last);
  if (mode === 'list') return new (await importFresh(() => import('./list-mode.js'))).default(session, stock);
  if (mode === 'daily')
    return (await importFresh(() => import('./daily-mode.js'))).default(session, stock, dealFrom);
  return { deal: (last) => dealFrom(stock, last, seed) };
}
