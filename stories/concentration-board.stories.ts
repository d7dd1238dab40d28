import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import type { ConcentrationBoard } from '../src/entries/jordle.js';

const meta: Meta = {
  title: 'Concentration board',
  component: 'concentration-board',
  args: { seed: 'a', size: 3, 'preview-seconds': 0, 'skip-welcome': true },
  argTypes: {
    size: { control: { type: 'number', min: 2, max: 7 } },
    players: { control: { type: 'number', min: 1, max: 4 } },
    'round-size': { control: { type: 'number', min: 2, max: 50 } },
    'face-up': { control: 'boolean' },
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark'] },
    pairs: { control: 'object' },
  },
  parameters: { docs: { story: { autoplay: true } } },
  render: (args, { parameters }) =>
    html`<concentration-board
      storage="none"
      seed=${args.seed || nothing}
      size=${args.size ?? nothing}
      heading=${args.heading || nothing}
      players=${args.players ?? nothing}
      preview-seconds=${args['preview-seconds'] ?? nothing}
      miss-seconds=${args['miss-seconds'] ?? nothing}
      round-size=${args['round-size'] ?? nothing}
      ?face-up=${args['face-up']}
      theme=${args.theme ?? nothing}
      ?skip-welcome=${args['skip-welcome']}
      .pairs=${args.pairs}
      >${parameters.content}</concentration-board
    >`,
};
export default meta;

const acting =
  (act: (board: ConcentrationBoard) => void): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const board = canvasElement.querySelector('concentration-board') as ConcentrationBoard;
    await board.updateComplete;
    act(board);
  };

/** The default seed and size deal BDA, C*B, ACD. */
const picking = (...cards: number[]) => acting((board) => cards.forEach((card) => board.pick(card)));
const clicking = (part: string) =>
  acting((board) => board.shadowRoot?.querySelector<HTMLElement>(`[part~=${part}]`)?.click());

const PREVIEW = { size: undefined, 'preview-seconds': 600 };
const shape = (alt: string, markup: string) => ({
  alt,
  image: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" fill="teal">${markup}</svg>`)}`,
});

export const Welcome: StoryObj = {
  args: { seed: '', size: 4, 'preview-seconds': 10, 'skip-welcome': false },
};

export const Preview: StoryObj = { args: PREVIEW };

export const CardsDown: StoryObj = {};

export const Playing: StoryObj = { play: picking(1, 6, 2) };

export const Miss: StoryObj = { args: { 'miss-seconds': 60 }, play: picking(1, 6, 2, 3) };

export const Won: StoryObj = { play: picking(1, 6, 2, 9, 3, 7, 4, 8) };

export const Quit: StoryObj = { play: acting((board) => board.quit()) };

export const Menu: StoryObj = { play: clicking('menu-button') };

export const Instructions: StoryObj = {
  // A modal dialog would cover the documentation page.
  parameters: { docs: { story: { autoplay: false } } },
  play: clicking('instructions-button'),
};

export const Largest: StoryObj = { args: { size: 7 } };

export const Dark: StoryObj = { ...Playing, args: { theme: 'dark' } };

export const Players: StoryObj = { args: { players: 3 }, play: picking(1, 6, 2, 3, 2, 9) };

export const Tie: StoryObj = { args: { players: 2 }, play: picking(1, 6, 2, 9, 3, 4, 3, 7, 4, 8) };

export const OwnPairs: StoryObj = {
  args: {
    ...PREVIEW,
    heading: 'Revision',
    pairs: [
      ['chien', '🐶'],
      ['3+4', '7'],
      ['5+2', '7'],
      ['photosynthesis', 'How green plants make food from sunlight, air and water'],
      [shape('A round shape', '<circle cx="5" cy="5" r="4"/>'), 'circle'],
      [shape('A shape with three sides', '<path d="M1 9h8L5 1z"/>'), 'triangle'],
    ],
  },
};

const TERMS = [
  ['photosynthesis', 'How green plants make food from sunlight, air and water'],
  ['mitochondria', 'The parts of a cell that release energy'],
  ['evaporation', 'When a liquid warms up and turns into a gas'],
  ['chlorophyll', 'The green substance that absorbs light'],
  ['respiration', 'Releasing energy from glucose in living cells'],
  ['ecosystem', 'Living things and the place that they share'],
  ['osmosis', 'Water moving through a membrane'],
  ['condensation', 'When a gas cools and turns into a liquid'],
];

export const FaceUp: StoryObj = { args: { 'face-up': true }, play: picking(1, 6, 2) };

export const FaceUpMiss: StoryObj = {
  args: { 'face-up': true, 'miss-seconds': 60 },
  play: picking(1, 6, 2, 3),
};

export const Rounds: StoryObj = {
  args: { heading: 'Biology', pairs: TERMS, 'round-size': 4, 'face-up': true },
};

export const RoundsForTwo: StoryObj = {
  args: { size: 6, 'round-size': 6, players: 2, 'preview-seconds': 10 },
};

export const Scrolling: StoryObj = {
  args: {
    ...PREVIEW,
    pairs: Array.from({ length: 50 }, (_, index) => [
      `Twelve boxes of ${index + 2} pencils, all in the same cupboard`,
      `${12 * (index + 2)} pencils`,
    ]),
  },
};

export const BrokenPicture: StoryObj = {
  args: {
    ...PREVIEW,
    pairs: [
      [{ image: 'data:image/png,broken', alt: 'A red fox' }, 'renard'],
      ['cat', 'chat'],
    ],
  },
};

export const NoPairs: StoryObj = { args: { pairs: [] } };

export const FinishSlot: StoryObj = {
  ...Won,
  parameters: { content: html`<p slot="finish">Well done. Now turn to page 12.</p>` },
};
