import { wantedHint, type WantedHint } from '../hints.js';
import type { Round, Rules } from '../state.js';
import { boardsOf } from './boards.js';

/** The boards that are still to be solved, each with its place among all. */
export const openBoards = (round: Round): [place: number, board: Round][] =>
  [...boardsOf(round).entries()].filter(([, { phase }]) => phase === 'playing');

/** As `wantedHint`. A letter is of the first open board that has one left to show. */
export function wantedBoardHint(round: Round, rules: Rules): WantedHint {
  if (rules.source.builtIn) return wantedHint(round, rules);
  for (const [index, board] of openBoards(round)) {
    const wanted = wantedHint({ ...board, hints: round.hints }, rules);
    if (wanted.kind === 'letter') return { ...wanted, place: index * round.answer.length + wanted.place };
    if (wanted.kind === 'spent') return wanted;
  }
  return { kind: 'repeat' };
}
