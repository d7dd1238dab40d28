import { type Board, createBoard, isFinished, playMove } from '../../core/concentration/board.js';
import { dealCards, randomForRound } from '../../core/concentration/deal.js';
import { faceText } from '../../core/concentration/faces.js';
import { checkSize, FREE_CELL } from '../../core/concentration/game-configuration.js';
import { DEFAULT_PREVIEW_SECONDS } from '../../core/concentration/settings.js';
import { type ConsoleOptions, converse, type GameConsole } from '../console.js';
import { readEntry } from './entry.js';

export interface TextConcentrationOptions extends ConsoleOptions {
  /** Default 10. */
  readonly previewSeconds?: number;
  /** The same seed and size give the same board, here and in the browser. */
  readonly seed?: string;
}

const PROMPT = 'Enter a pair of numbers, or "R" to reset, or "Q" to quit: ';
const SCROLL_LINES = 25;

function printGrid(io: GameConsole, { cards, columns, matched }: Board, allUp: boolean): void {
  const width = `${cards.length}`.length;
  const cells = cards.map((face, index) => {
    const isMatched = matched.includes(index + 1);
    const text = (face === null ? FREE_CELL : allUp || isMatched ? faceText(face) : `${index + 1}`).padStart(
      width,
    );
    return isMatched ? io.paint(text, 'matched') : text;
  });
  for (let start = 0; start < cells.length; start += columns)
    io.print(cells.slice(start, start + columns).join('  '));
}

/** Concentration as a text game. */
export class TextConcentration {
  readonly #size: number;
  readonly #options: TextConcentrationOptions;

  constructor(size: number, options: TextConcentrationOptions = {}) {
    checkSize(size);
    this.#size = size;
    this.#options = options;
  }

  /** Plays until the last pair, Q, or the end of the input. */
  play(): Promise<{ won: boolean; moves: number }> {
    return converse(this.#options, async (io) => {
      let round = 0;
      let board = await this.#deal(io, round);
      while (!isFinished(board) && !io.isStopped) {
        printGrid(io, board, false);
        const entry = readEntry(board, (await io.ask(PROMPT)) ?? 'Q');
        if ('fault' in entry) io.print(`${entry.fault}: please reenter.`);
        else if ('move' in entry) {
          const before = board;
          board = playMove(board, entry.move);
          if (board.missed.length > before.missed.length) io.print('Sorry...');
        } else if (entry.command === 'reset') board = await this.#deal(io, ++round);
        else break;
      }
      const won = isFinished(board);
      if (won) {
        printGrid(io, board, false);
        io.print(`Congratulations! You found every pair in ${board.moves.length} moves.`);
      }
      io.print('Game Over');
      return { won, moves: board.moves.length };
    });
  }

  async #deal(io: GameConsole, round: number): Promise<Board> {
    const { seed, previewSeconds = DEFAULT_PREVIEW_SECONDS } = this.#options;
    const board = createBoard(dealCards(seed ? randomForRound(seed, round) : Math.random, this.#size));
    printGrid(io, board, true);
    io.print('Memorize the above grid!');
    await io.wait(previewSeconds * 1000);
    if (!io.isStopped) io.wipe(SCROLL_LINES);
    return board;
  }
}
