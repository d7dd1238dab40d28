import { foldWord } from '../language/alphabet.js';
import { asFinished } from './modes/own-daily.js';
import type { Puzzle } from './puzzle.js';
import { recordedResult } from './saved-days.js';
import { slotOf } from './saved-form.js';
import type { Play, Rules, SavedContext, SavedRound } from './state.js';

export interface DayState {
  readonly outcome: 'won' | 'lost' | 'begun';
  /** It was not played on its own day, and so does not count. */
  readonly isLate: boolean;
}

/** How a dated puzzle has gone; `undefined` if it has not been played. */
export function describeDay(
  listed: Puzzle,
  { state, rules }: { readonly state: Play; readonly rules: Rules },
  context: SavedContext,
): DayState | undefined {
  const puzzle = asFinished(listed, context.record);
  const { date = '', word } = puzzle;
  const { alphabet } = rules.source;
  const recorded = recordedResult(date, context);
  if (recorded) return { outcome: recorded.won ? 'won' : 'lost', isLate: false };
  const saved: SavedRound | undefined = context.record.games[slotOf(puzzle, rules, context)];
  const last = saved?.guesses.at(-1);
  if (!last) return undefined;
  // A game that has run past midnight still counts.
  const isInPlay = state.round?.id === date && state.round.puzzle.kind === 'daily';
  if (!saved.over) return { outcome: 'begun', isLate: date !== state.today && !isInPlay };
  const isWon = foldWord(last, alphabet) === foldWord(word, alphabet);
  return { outcome: isWon ? 'won' : 'lost', isLate: !(date in context.record.results) };
}
