import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { addDays, dateAt } from '../src/core/calendar.js';
import { gameIn } from './support/game.js';

const daysAgo = (days: number): string => addDays(dateAt(Date.now()), -days);

/** Today's word is CRANE. Three days ago there was none. */
const SCHEDULE = [
  { date: daysAgo(4), word: 'heron' },
  { date: daysAgo(2), word: 'robin' },
  { date: daysAgo(1), word: 'swift' },
  { date: daysAgo(0), word: 'crane' },
  { date: daysAgo(-1), word: 'finch' },
];

/** A store that holds wins on the last two days, and forgets all that it is given. */
const store = {
  get(): string {
    const wins = [2, 1].map((days) => {
      const date = daysAgo(days);
      return [date, { at: 0, won: true, guesses: 2 + days, date }];
    });
    return JSON.stringify({ version: 1, results: Object.fromEntries(wins), games: {} });
  },
  set: (): void => undefined,
};

const meta: Meta = {
  title: 'Daily puzzle',
  component: 'jordle-game',
  args: { heading: 'Daily bird', words: SCHEDULE },
  argTypes: {
    difficulty: { control: 'inline-radio', options: ['normal', 'hard', 'ultra'] },
    fallback: { control: 'inline-radio', options: ['none', 'built-in'] },
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark'] },
    words: { control: 'object' },
  },
  parameters: { docs: { story: { autoplay: true } } },
  // Copies of one daily keep in step, so each story is a series of its own.
  render: (args, { id }) =>
    html`<jordle-game
      mode="daily"
      skip-welcome
      storage-key=${id}
      share-url="https://example.com/birds"
      heading=${args.heading || nothing}
      difficulty=${args.difficulty ?? nothing}
      fallback=${args.fallback ?? nothing}
      theme=${args.theme ?? nothing}
      .words=${args.words}
      .store=${store}
      ><span slot="finish">Another bird tomorrow.</span></jordle-game
    >`,
};
export default meta;

/** Plays these words. A refused one leaves its alert showing. */
const playing =
  (...words: string[]): StoryObj['play'] =>
  async ({ canvasElement }) => {
    await Promise.allSettled(words.map((word) => gameIn(canvasElement).guess(word)));
  };

/** A modal dialog would cover the documentation page, so there it waits for a click. */
const withPanel = (name: string, ...words: string[]): StoryObj => ({
  parameters: { docs: { story: { autoplay: false } } },
  async play({ canvasElement }): Promise<void> {
    const game = gameIn(canvasElement);
    for (const word of words) await game.guess(word);
    while (game.state.phase === 'loading') await new Promise(requestAnimationFrame);
    await game.updateComplete;
    game.shadowRoot?.querySelector<HTMLElement>(`[part~=${name}-button]`)?.click();
  },
});

export const Daily: StoryObj = { args: { heading: '', words: undefined } };

export const NoPuzzle: StoryObj = { args: { words: SCHEDULE.slice(0, 3) } };

export const Archive: StoryObj = withPanel('archive');

export const Hard: StoryObj = { args: { difficulty: 'hard' }, play: playing('carts', 'brace') };

export const Finish: StoryObj = { play: playing('carts', 'brace', 'crane') };

export const Statistics: StoryObj = withPanel('statistics', 'carts', 'brace', 'crane');

export const Settings: StoryObj = withPanel('settings');
