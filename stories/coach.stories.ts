import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { clickPart, gameIn } from './support/game.js';

const meta: Meta = {
  title: 'Coach',
  component: 'jordle-game',
  args: { hints: 3, difficulty: 'normal' },
  argTypes: {
    hints: { control: { type: 'number', min: 0, max: 99 } },
    difficulty: { control: 'inline-radio', options: ['normal', 'hard', 'ultra'] },
  },
  // The seed's first word is TABBY.
  render: (args) =>
    html`<jordle-game
      storage="none"
      skip-welcome
      seed="a"
      answer=${args.answer || nothing}
      hints=${args.hints}
      difficulty=${args.difficulty}
    ></jordle-game>`,
};
export default meta;

/** Plays some words, then presses Hint so many times. */
const hinting =
  (words: string[], presses: number): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    for (const word of words) await game.guess(word);
    for (let press = 0; press < presses; press++) {
      const given = new Promise((resolve) => game.addEventListener('jordle-hint', resolve, { once: true }));
      await clickPart(game, 'hint-button');
      await given;
    }
  };

export const WordsThatFit: StoryObj = { play: hinting(['moist'], 1) };

export const SuggestedGuess: StoryObj = { play: hinting(['moist'], 2) };

export const LetterOfAnOwnWord: StoryObj = { args: { answer: 'crane' }, play: hinting(['chart'], 1) };

export const Review: StoryObj = {
  play: async ({ canvasElement }) => {
    const game = gameIn(canvasElement);
    for (const word of ['moist', 'crane', 'tabby']) await game.guess(word);
    // The button comes with a lazy file.
    while (game.isConnected && !game.shadowRoot?.querySelector('[part~=review-button]'))
      await new Promise(requestAnimationFrame);
    await clickPart(game, 'review-button');
  },
};
