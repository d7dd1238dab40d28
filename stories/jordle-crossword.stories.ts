import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/entries/jordle.js';

const WORDS =
  'otter - Swims on its back\nheron - A long-legged bird that fishes\nbadger - Digs a sett\nnewt - A small amphibian\nbeaver - Builds dams\nwater lily - A floating flower';

const meta: Meta = {
  title: 'Crossword',
  component: 'jordle-crossword',
  args: { words: WORDS, 'skip-welcome': true },
  argTypes: {
    words: { control: 'text' },
    check: { control: 'inline-radio', options: ['ask', 'auto', 'end'] },
    hints: { control: { type: 'number', min: 0, max: 99 } },
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark'] },
  },
  parameters: { docs: { story: { autoplay: true } } },
  render: (args) =>
    html`<jordle-crossword
      storage="none"
      check=${args.check ?? nothing}
      hints=${args.hints ?? nothing}
      lang=${args.lang || nothing}
      word-lang=${args['word-lang'] || nothing}
      digraphs=${args.digraphs ?? nothing}
      theme=${args.theme ?? nothing}
      ?skip-welcome=${args['skip-welcome']}
      .words=${args.words || undefined}
    ></jordle-crossword>`,
};
export default meta;

/** Enters each answer at the clue that starts with its key. */
const answering =
  (answers: Record<string, string>): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const game = canvasElement.querySelector('jordle-crossword');
    while (game?.state.phase === 'loading') await new Promise(requestAnimationFrame);
    for (const { number, direction, clue } of game?.state.clues ?? [])
      for (const [start, answer] of Object.entries(answers))
        if (clue.startsWith(start)) game?.enter(number, direction, answer);
  };

const shape = (word: string, markup: string) => ({
  word,
  image: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" fill="teal">${markup}</svg>`)}`,
});

export const Welcome: StoryObj = { args: { 'skip-welcome': false } };

export const Playing: StoryObj = { play: answering({ Swims: 'otter', Builds: 'bea' }) };

export const Mistakes: StoryObj = {
  args: { check: 'auto' },
  play: answering({ Swims: 'otter', Digs: 'bodgar' }),
};

export const Solved: StoryObj = {
  args: { words: 'otter - Swims\nheron - Wades\ntrout - Leaps' },
  play: answering({ Swims: 'otter', Wades: 'heron', Leaps: 'trout' }),
};

export const Dark: StoryObj = { ...Playing, args: { theme: 'dark' } };

export const BuiltInWords: StoryObj = { args: { words: '' } };

export const Pictures: StoryObj = {
  args: {
    words: [
      shape('circle', '<circle cx="5" cy="5" r="4"/>'),
      shape('triangle', '<path d="M1 9h8L5 1z"/>'),
      shape('square', '<path d="M1 1h8v8H1z"/>'),
    ],
  },
};

export const Welsh: StoryObj = {
  args: { words: 'llong - ship\nmynydd - mountain\nllyn - lake', 'word-lang': 'cy', digraphs: 'on' },
};

export const Arabic: StoryObj = {
  args: { words: 'كتاب - book\nباب - door\nمدرسة - school\nسماء - sky', lang: 'ar' },
};

export const SettersFile: StoryObj = {
  args: {
    words: JSON.stringify({
      version: 'http://ipuz.org/v2',
      kind: ['http://ipuz.org/crossword#1'],
      title: 'A ring',
      dimensions: { width: 3, height: 3 },
      puzzle: [
        [1, 0, 2],
        [0, '#', 0],
        [3, 0, 0],
      ],
      solution: [[...'CAT'], [...'O#O'], [...'WEE']],
      clues: {
        Across: [
          [1, 'It purrs'],
          [3, 'Small, in Scotland'],
        ],
        Down: [
          [1, 'It moos'],
          [2, 'One of ten'],
        ],
      },
    }),
  },
};
