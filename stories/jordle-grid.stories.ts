import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { scoreGuess } from '../src/core/index.js';

const scored = (answer: string, ...guesses: string[]) =>
  guesses.map((guess) => ({ guess, marks: scoreGuess(guess, answer) }));

const meta: Meta = {
  title: 'Jordle grid',
  component: 'jordle-grid',
  args: { rows: [], 'word-length': 5, 'max-guesses': 6 },
  render: (args) =>
    html`<jordle-grid
      word-length=${args['word-length']}
      max-guesses=${args['max-guesses']}
      .rows=${args.rows}
    ></jordle-grid>`,
};
export default meta;

export const Empty: StoryObj = {};

export const Typing: StoryObj = { args: { rows: [...scored('crane', 'carts'), { guess: 'cr' }] } };

export const Solved: StoryObj = { args: { rows: scored('crane', 'moist', 'carts', 'crane') } };

export const RepeatedLetters: StoryObj = { args: { rows: scored('allow', 'lolly'), 'max-guesses': 1 } };

export const LongWord: StoryObj = {
  args: { rows: scored('dinosaurs', 'astronaut'), 'word-length': 9, 'max-guesses': 3 },
};

export const Dark: StoryObj = {
  ...Typing,
  decorators: [
    (story) => html`<div style="color-scheme: dark; background: Canvas; padding: 1em">${story()}</div>`,
  ],
};
