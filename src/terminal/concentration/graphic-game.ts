import { spawn } from 'node:child_process';
import { DEFAULT_PREVIEW_SECONDS } from '../../core/concentration/settings.js';
import { checkSize } from '../../core/concentration/game-configuration.js';
import { boardPage } from './page.js';
import { serveBoard } from './server.js';
import type { TextConcentrationOptions } from './text-game.js';

export interface GraphicConcentrationOptions extends Pick<
  TextConcentrationOptions,
  'output' | 'signal' | 'previewSeconds' | 'seed'
> {
  /** Opens the default browser. Default true. */
  readonly open?: boolean;
}

function openBrowser(url: string): void {
  const openers: Partial<Record<string, string[]>> = { darwin: ['open'], win32: ['cmd', '/c', 'start', ''] };
  const [command, ...args] = openers[process.platform] ?? ['xdg-open'];
  // With no browser, the printed address is enough.
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => null)
    .unref();
}

/** Concentration in the player's browser, served from this process. */
export class GraphicConcentration {
  readonly #size: number;
  readonly #options: GraphicConcentrationOptions;

  constructor(size: number, options: GraphicConcentrationOptions = {}) {
    checkSize(size);
    this.#size = size;
    this.#options = options;
  }

  /** Serves the board until the player chooses Quit. */
  async play(): Promise<void> {
    const {
      output = process.stdout,
      open = true,
      previewSeconds = DEFAULT_PREVIEW_SECONDS,
      seed,
      signal,
    } = this.#options;
    const { url, closed } = await serveBoard(boardPage({ size: this.#size, previewSeconds, seed }), signal);
    output.write(`Concentration is at ${url}\nChoose Quit in its menu, or press Ctrl+C, to stop.\n`);
    if (open) openBrowser(url);
    await closed;
    output.write('Game Over\n');
  }
}
