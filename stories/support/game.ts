import type { StoryObj } from '@storybook/web-components-vite';
import { InvalidGuessException, type JordleGame } from '../../src/entries/jordle.js';

export const gameIn = (canvas: HTMLElement): JordleGame => canvas.querySelector('jordle-game') as JordleGame;

/** A story's `play` function that plays these words. A refused one leaves its alert showing. */
export const guessing =
  (...words: string[]): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    game.restart();
    for (const word of words) {
      await game.guess(word).catch((error: unknown) => {
        if (!(error instanceof InvalidGuessException)) throw error;
      });
    }
  };

/** Clicks one of a game's buttons by its part name. */
export async function clickPart(game: JordleGame, part: string): Promise<void> {
  await game.updateComplete;
  game.shadowRoot?.querySelector<HTMLElement>(`[part~=${part}]`)?.click();
}
