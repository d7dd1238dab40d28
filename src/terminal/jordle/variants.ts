// Several boards, and the adversary, as text games.
import { isOver } from '../../core/jordle/grid.js';
import { DEFAULT_MAX_GUESSES } from '../../core/jordle/limits.js';
import type { Repeats } from '../../core/jordle/marks.js';
import type { WordSource } from '../../core/jordle/puzzle.js';
import { guessesFor } from '../../core/jordle/settings.js';
import type { Mode, Round } from '../../core/jordle/state.js';
import {
  addGuessToAdversary,
  adversaryMode,
  sourceForAdversary,
} from '../../core/jordle/variants/adversary.js';
import { addGuessToBoards, boardsOf, sourceForBoards } from '../../core/jordle/variants/boards.js';
import { type ConsoleOptions, converse, type GameConsole } from '../console.js';
import { answerInCapitals, formatLettersLeft, formatRow } from './format.js';
import { countTries, notesOf, playRound, printClue, printEnd, printLastRow } from './round.js';

export interface VariantOptions extends ConsoleOptions {
  readonly repeats: Repeats;
}

const PLAIN = { hints: 0, difficulty: 'normal' } as const;

/** A line for each board, with all of its rows, so that nobody has to scroll back. */
function printBoards(io: GameConsole, round: Round): void {
  const boards = boardsOf(round);
  boards.forEach((board, index) => {
    const rows = board.rows.map((row) => formatRow(io, row, round.alphabet)).join(' | ');
    const solved = `${answerInCapitals(board)}, solved in ${countTries(board)}`;
    io.print(`Board ${index + 1}: ${board.phase === 'won' ? solved : rows}`);
  });
  if (isOver(round)) return;
  io.print(
    formatLettersLeft({ ...round, rows: boards.flatMap(({ phase, rows }) => (phase === 'won' ? [] : rows)) }),
  );
  io.print(`Tries left: ${round.maxGuesses - round.rows.length}`);
}

/** @param mode Deals `count` words, or fewer if the source has no more of one length. */
export function playBoards(
  source: WordSource,
  mode: Mode,
  count: number,
  options: VariantOptions,
): Promise<void> {
  const maxGuesses = guessesFor(count).initial;
  const { repeats } = options;
  const rules = {
    ...PLAIN,
    source: sourceForBoards(source),
    mode,
    repeats,
    maxGuesses,
    addGuess: addGuessToBoards,
  };
  return converse(options, async (io) => {
    const round = await playRound(io, rules, {
      open(first) {
        const boards = boardsOf(first);
        io.print(`Words at once: ${boards.length}. Tries: ${maxGuesses}. Each guess goes to every board.`);
        boards.forEach(({ puzzle }, index) => printClue(io, `Clue ${index + 1}`, puzzle));
      },
      showGuess: (played) => printBoards(io, played),
    });
    if (!isOver(round)) return;
    const boards = boardsOf(round);
    const missed = boards.filter(({ phase }) => phase === 'lost').map(answerInCapitals);
    io.print(
      missed.length
        ? `You have used up all ${maxGuesses} tries. Not found: ${missed.join(', ')}.`
        : `Congratulations! You solved every board in ${countTries(round)}!`,
    );
    for (const board of boards)
      for (const line of notesOf(board.puzzle)) io.print(`${answerInCapitals(board)}: ${line}`);
  });
}

export function playAdversary(
  words: WordSource,
  seed: string | undefined,
  options: VariantOptions,
): Promise<void> {
  const source = sourceForAdversary(words);
  const mode = adversaryMode(source, seed, `${Math.random()}`);
  const { repeats } = options;
  const rules = {
    ...PLAIN,
    source,
    mode,
    repeats,
    maxGuesses: DEFAULT_MAX_GUESSES,
    addGuess: addGuessToAdversary,
  };
  return converse(options, async (io) => {
    const printCount = ({ puzzle }: Round): void => io.print(`Words left: ${puzzle.candidates?.length}`);
    const round = await playRound(io, rules, {
      open(first) {
        io.print('No word is chosen. Every guess gets the marks that leave the most words.');
        printCount(first);
      },
      showGuess(played) {
        printLastRow(io, played);
        if (played.phase !== 'won') printCount(played);
      },
    });
    printEnd(io, round);
  });
}
