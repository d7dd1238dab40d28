// Several words guessed at once: each guess goes to every board that is not yet solved.
import { isRightAnswer } from '../../answers/check-answer.js';
import { foldWord, type Tile, toTiles } from '../../language/alphabet.js';
import type { Entry } from '../../lists/entry.js';
import { scoreRow } from '../grid.js';
import { isWin } from '../marks.js';
import type { Posed, Puzzle, WordSource } from '../puzzle.js';
import type { Round } from '../state.js';
import { withOneTiling } from './candidates.js';

/** What a puzzle has of its boards. Their clues and notes stay with them. */
export const onBoards = (boards: readonly Entry[]): Pick<Puzzle, 'word' | 'boards' | 'answers'> => ({
  word: boards[0].word,
  boards,
  answers: boards.map(({ word }) => word),
});

const isOpen = ({ rows }: Posed, board: number): boolean =>
  !rows.some(({ boards }) => boards?.[board] && isWin(boards[board]));

/** Each board as a game of one word, whose rows end where it was solved. A game of one word is its own only board. */
export function boardsOf(round: Round): Round[] {
  const { puzzle, alphabet, revealed = [], advice, answer } = round;
  const { boards, kind, date, number, turn, results } = puzzle;
  return (
    boards?.map((entry, board) => {
      const rows = round.rows.flatMap(({ tiles, boards: all }) =>
        all?.[board] ? { tiles, marks: all[board] } : [],
      );
      const places = revealed
        .map((place) => place - board * answer.length)
        .filter((place) => place >= 0 && place < answer.length);
      return {
        ...round,
        puzzle: { ...entry, kind, date, number, turn, results },
        answer: toTiles(entry.word, alphabet),
        rows,
        phase: isOpen(round, board) ? round.phase : 'won',
        revealed: places,
        advice: advice?.board === board ? advice : undefined,
        // The coach's hints are counted with the first board.
        hints: places.length + (board ? 0 : round.hints - revealed.length),
      };
    }) ?? [round]
  );
}

export function addGuessToBoards(round: Round, tiles: readonly Tile[]): Round {
  const boards = boardsOf(round).map((board) =>
    board.phase === 'won' ? null : scoreRow(board, tiles).marks,
  );
  const open = boards.filter((marks) => marks !== null);
  const rows = [...round.rows, { tiles, marks: open[0], boards }];
  const phase = open.every(isWin) ? 'won' : rows.length < round.maxGuesses ? 'playing' : 'lost';
  return { ...round, rows, phase };
}

/** Whether a folded guess is the word of some board. That counts as a word, whatever the dictionary says. */
export const isOnBoards = ({ puzzle, alphabet }: Posed, folded: string): boolean =>
  Boolean(puzzle.answers?.some((word) => foldWord(word, alphabet) === folded));

/** A source that takes another right answer, such as an entry's `also`, for any open board. */
export const sourceForBoards = (source: WordSource): WordSource => ({
  ...withOneTiling(source),
  asAnswer(tiles, round) {
    const typed = tiles.join('');
    const { puzzle, alphabet } = round;
    const open = puzzle.boards?.filter((_, board) => isOpen(round, board)) ?? [];
    // One board's word may be another's second answer.
    const solved =
      open.find(({ word }) => isRightAnswer(typed, { word }, alphabet)) ??
      open.find((entry) => isRightAnswer(typed, entry, alphabet));
    return solved && toTiles(solved.word, alphabet);
  },
});
