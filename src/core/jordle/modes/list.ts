import { withGaps } from '../../language/punctuation.js';
import type { Entry } from '../../lists/entry.js';
import { isOver } from '../grid.js';
import { isWin } from '../marks.js';
import type { PlayedWord, Puzzle } from '../puzzle.js';
import type { Mode, Round } from '../state.js';
import { boardsOf } from '../variants/boards.js';

/** A list's results so far, with those of this round, which is over. A guess that solved another board was not wrong. */
export const listResults = (round: Round): PlayedWord[] => [
  ...(round.puzzle.results ?? []),
  ...boardsOf(round).map(({ puzzle, phase, rows, hints, alphabet }) => ({
    word: puzzle.word,
    won: phase === 'won',
    guesses: rows.length,
    ...(hints > 0 && { hints }),
    wrong: round.rows
      .slice(0, rows.length)
      .filter(({ marks, boards = [marks] }) => !boards.some((other) => other && isWin(other)))
      .map(({ tiles }) => withGaps(tiles, puzzle.word, alphabet)),
  })),
];

/** Own words, in their order. */
export function listMode(entries: readonly Entry[]): Mode {
  const following = (results: readonly PlayedWord[]): Puzzle => {
    return { ...entries[results.length], date: undefined, kind: 'list', number: results.length + 1, results };
  };
  const next = (results: readonly PlayedWord[]): Puzzle | undefined =>
    results.length < entries.length ? following(results) : undefined;
  const after = (round: Round): Puzzle | undefined => next(listResults(round));
  return {
    first: () => following([]),
    restart: () => following([]),
    resume: ({ saved }) => next(saved.results ?? []),
    after,
    turn(play, action, deal) {
      const puzzle = action.type === 'next' && play.round && isOver(play.round) && after(play.round);
      return puzzle ? deal(play, puzzle, true) : undefined;
    },
    onEnd(round) {
      const results = listResults(round).map(({ word, won, guesses }) => ({ word, won, guesses }));
      return after(round) ? [] : [{ type: 'listEnd', results }];
    },
  };
}
