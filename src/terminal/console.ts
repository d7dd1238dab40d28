import { createInterface, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

export interface Clock {
  /** Resolves after the time, or as soon as the signal aborts. */
  sleep(milliseconds: number, signal: AbortSignal): Promise<unknown>;
}

export interface ConsoleOptions {
  /** Default: standard input. */
  readonly input?: Readable & { readonly isTTY?: boolean };
  /** Default: standard output. */
  readonly output?: Writable & { readonly isTTY?: boolean };
  readonly clock?: Clock;
  /** Default: on a terminal without `NO_COLOR`. */
  readonly color?: boolean;
  /** Ends the game early. */
  readonly signal?: AbortSignal;
}

const STYLES = { correct: '1;97;42', present: '1;30;43', absent: '2', matched: '1;35' };

/** Lines that arrived before a game asked for them. They outlive it, for the next game on the same input. */
const unread = new WeakMap<Readable, string[]>();

/** Control characters in a user's text would be commands to the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** A conversation in lines, on a terminal or through pipes. */
export class GameConsole {
  readonly #options: ConsoleOptions;
  readonly #input: NonNullable<ConsoleOptions['input']>;
  readonly #output: NonNullable<ConsoleOptions['output']>;
  readonly #reader: Interface;
  readonly #lines: string[];
  readonly #stop = new AbortController();
  #hasEnded: boolean;
  #error?: Error;
  #wake?: () => void;

  constructor(options: ConsoleOptions) {
    const { input = process.stdin, output = process.stdout, signal } = options;
    this.#options = options;
    this.#input = input;
    this.#output = output;
    this.#lines = unread.get(input) ?? [];
    unread.set(input, this.#lines);
    this.#hasEnded = input.readableEnded || input.destroyed;
    this.#error = input.errored ?? undefined;
    const terminal = Boolean(input.isTTY && output.isTTY);
    this.#reader = createInterface({ input, output, terminal, prompt: '', crlfDelay: Infinity })
      .on('line', (line) => {
        this.#lines.push(line);
        this.#wake?.();
      })
      .on('close', () => {
        this.#hasEnded = true;
        // Ctrl+D should not have to sit out a preview.
        if (terminal && !this.#lines.length) this.#stop.abort();
        this.#wake?.();
      })
      .on('error', (error: Error) => {
        this.#error = error;
        this.#reader.close();
      })
      // After Ctrl+Z and `fg` the reader is paused, and the process would end for want of work.
      .on('SIGCONT', () => this.#reader.resume())
      .on('SIGINT', () => {
        this.close();
        // While it edits a line, the terminal sends Ctrl+C as a key; the process should still hear of it.
        process.emit('SIGINT', 'SIGINT');
      });
    // The reader does not notice a stream that is destroyed before its end.
    input.on('close', this.#onInputClosed);
    if (signal?.aborted) this.close();
    signal?.addEventListener('abort', () => this.close(), { signal: this.#stop.signal });
  }

  readonly #onInputClosed = (): void => this.#reader.close();

  get isStopped(): boolean {
    return this.#stop.signal.aborted;
  }

  print(line = ''): void {
    this.#output.write(`${line}\n`);
  }

  paint(text: string, style: keyof typeof STYLES): string {
    const { NO_COLOR, TERM } = process.env;
    const isOn = this.#options.color ?? (this.#output.isTTY && !NO_COLOR && TERM !== 'dumb');
    return isOn ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }

  /** The next line; `undefined` once the input has ended or the game was stopped. Rejects if the input has failed. */
  async ask(prompt: string): Promise<string | undefined> {
    const isTyped = this.#input.isTTY && this.#output.isTTY && !this.#lines.length;
    if (isTyped && !this.#hasEnded) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt(true);
    } else this.#output.write(prompt);
    while (!this.#lines.length && !this.#hasEnded) await new Promise<void>((wake) => (this.#wake = wake));
    if (this.#error && !this.#lines.length) throw this.#error;
    // Or editing a line during the next wait would draw this prompt again.
    this.#reader.setPrompt('');
    const line = this.isStopped ? undefined : this.#lines.shift();
    // Where nothing echoed the line, this does, so that a transcript reads like the screen.
    if (!isTyped || line === undefined) this.print(printable(line ?? ''));
    return line;
  }

  async wait(milliseconds: number): Promise<void> {
    const { clock } = this.#options;
    const { signal } = this.#stop;
    await (clock
      ? clock.sleep(milliseconds, signal)
      : setTimeout(milliseconds, null, { signal }).catch(() => null));
  }

  /** Scrolls the screen away; a terminal also forgets it. */
  wipe(lines: number): void {
    this.#output.write('\n'.repeat(lines));
    if (this.#output.isTTY && process.env.TERM !== 'dumb') this.#output.write('\x1b[H\x1b[2J\x1b[3J');
  }

  close(): void {
    this.#stop.abort();
    this.#input.off('close', this.#onInputClosed);
    this.#reader.close();
  }
}

/** Holds a conversation, and lets go of the input afterwards. */
export async function converse<T>(
  options: ConsoleOptions,
  talk: (io: GameConsole) => Promise<T>,
): Promise<T> {
  const io = new GameConsole(options);
  try {
    return await talk(io);
  } finally {
    io.close();
  }
}
