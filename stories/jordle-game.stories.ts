import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { clickPart, gameIn, guessing } from './support/game.js';

const choice = (...options: string[]) => ({ control: 'inline-radio', options }) as const;

const meta: Meta = {
  title: 'Jordle game',
  component: 'jordle-game',
  args: { answer: 'crane', 'skip-welcome': true },
  argTypes: {
    'max-guesses': { control: { type: 'number', min: 1, max: 12 } },
    dictionary: choice('auto', 'on', 'off'),
    theme: choice('auto', 'light', 'dark'),
    keyboard: choice('auto', 'abc', 'none'),
    'key-scope': choice('focus', 'page'),
  },
  parameters: { docs: { story: { autoplay: true } } },
  render: (args, { parameters }) =>
    html`<jordle-game
      storage="none"
      answer=${args.answer || nothing}
      seed=${args.seed || nothing}
      heading=${args.heading || nothing}
      max-guesses=${args['max-guesses'] ?? nothing}
      dictionary=${args.dictionary ?? nothing}
      theme=${args.theme ?? nothing}
      keyboard=${args.keyboard ?? nothing}
      key-scope=${args['key-scope'] ?? nothing}
      ?skip-welcome=${args['skip-welcome']}
      >${parameters.content}</jordle-game
    >`,
};
export default meta;

/** A modal dialog would cover the documentation page, so there it waits for a click. */
const withoutAutoplay = { docs: { story: { autoplay: false } } };
const openHelp: StoryObj['play'] = ({ canvasElement }) =>
  clickPart(gameIn(canvasElement), 'instructions-button');

export const Welcome: StoryObj = { args: { answer: '', 'skip-welcome': false } };

export const Empty: StoryObj = {};

export const Playing: StoryObj = { play: guessing('moist', 'carts', 'brace') };

export const ShortGuess: StoryObj = { play: guessing('carts', 'cr') };

export const NotAWord: StoryObj = { args: { dictionary: 'on' }, play: guessing('carts', 'crxne') };

export const Won: StoryObj = { play: guessing('carts', 'brace', 'crane') };

export const Lost: StoryObj = { play: guessing('moist', 'lousy', 'think', 'adieu', 'brace', 'crank') };

export const Instructions: StoryObj = { parameters: withoutAutoplay, play: openHelp };

export const BadAnswer: StoryObj = { args: { answer: 'cr4ne' } };

export const Dark: StoryObj = { ...Playing, args: { theme: 'dark' } };

export const Seeded: StoryObj = { args: { answer: '', seed: 'class-4' }, play: guessing('crane') };

export const OwnWord: StoryObj = {
  args: { answer: 'planets', heading: 'Space quiz', 'max-guesses': 4 },
  play: guessing('plaster'),
};

export const AlphabeticalKeyboard: StoryObj = { ...Playing, args: { keyboard: 'abc' } };

export const NoKeyboard: StoryObj = { ...Playing, args: { keyboard: 'none' } };

export const OwnInstructions: StoryObj = {
  parameters: { ...withoutAutoplay, content: html`<p slot="instructions">The word is a bird.</p>` },
  play: openHelp,
};

export const OwnFinish: StoryObj = {
  parameters: { content: html`<p slot="finish">Come back next week for another bird.</p>` },
  play: guessing('crane'),
};

export const Phone: StoryObj = {
  ...Playing,
  decorators: [(story) => html`<div style="width: 320px">${story()}</div>`],
};
