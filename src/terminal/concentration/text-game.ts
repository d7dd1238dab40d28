import type { Board } from '../../core/concentration/board.js';
import { faceText } from '../../core/concentration/faces.js';
import { checkSize, FREE_CELL } from '../../core/concentration/game-configuration.js';
import { DEFAULT_PREVIEW_SECONDS } from '../../core/concentration/settings.js';
import type { Action, GameEvent, Play, Rules } from '../../core/concentration/state.js';
import { startPlay, step } from '../../core/concentration/step.js';
import { Session } from '../../core/session.js';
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
    const rules: Rules = { size: this.#size, players: 1, seed: this.#options.seed || undefined };
    const session = new Session(step, startPlay(rules, `${Math.random()}`), () => rules);
    return converse(this.#options, async (io) => {
      await this.#preview(io, session);
      while (session.state.stage === 'playing' && !io.isStopped) {
        printGrid(io, session.state.board, false);
        const entry = readEntry(session.state.board, (await io.ask(PROMPT)) ?? 'Q');
        if ('fault' in entry) io.print(`${entry.fault}: please reenter.`);
        else if ('move' in entry) {
          // The text game keeps no time.
          const events = entry.move.flatMap((card) =>
            session.dispatch({ type: 'pick', card, milliseconds: 0 }),
          );
          if (events.some(({ type }) => type === 'miss')) io.print('Sorry...');
        } else if (entry.command === 'reset') {
          session.dispatch({ type: 'restart', chance: `${Math.random()}` });
          await this.#preview(io, session);
        } else break;
      }
      const { board, stage } = session.state;
      const won = stage === 'won';
      if (won) {
        printGrid(io, board, false);
        io.print(`Congratulations! You found every pair in ${board.moves.length} moves.`);
      }
      io.print('Game Over');
      return { won, moves: board.moves.length };
    });
  }

  async #preview(io: GameConsole, session: Session<Play, Action, Rules, GameEvent>): Promise<void> {
    const { previewSeconds = DEFAULT_PREVIEW_SECONDS } = this.#options;
    session.dispatch({ type: 'start' });
    printGrid(io, session.state.board, true);
    io.print('Memorize the above grid!');
    await io.wait(previewSeconds * 1000);
    if (!io.isStopped) io.wipe(SCROLL_LINES);
    session.dispatch({ type: 'endPreview' });
  }
}
