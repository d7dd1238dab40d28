import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { gameIn } from './support/game.js';

const meta: Meta = {
  title: 'Boards and adversary',
  component: 'jordle-game',
  args: { boards: 4, adversary: false },
  argTypes: { boards: { control: { type: 'number', min: 1, max: 8 } } },
  // On four boards, the seed's first words are CHIMP, BELLY, BAKER and SCOUT.
  render: (args) =>
    html`<jordle-game
      storage="none"
      skip-welcome
      seed="a"
      hints="3"
      boards=${args.boards}
      ?adversary=${args.adversary}
      mode=${args.words ? 'list' : nothing}
      words=${args.words || nothing}
      word-lang=${args.wordLang || nothing}
    ></jordle-game>`,
};
export default meta;

const playing =
  (...words: string[]): StoryObj['play'] =>
  async ({ canvasElement }) => {
    for (const word of words) await gameIn(canvasElement).guess(word);
  };

export const FourBoards: StoryObj = { play: playing('crane', 'moist', 'belly') };

export const AllSolved: StoryObj = { play: playing('crane', 'belly', 'baker', 'chimp', 'scout') };

export const EightBoards: StoryObj = { args: { boards: 8 }, play: playing('crane', 'moist', 'plumb') };

export const OwnWordsWithClues: StoryObj = {
  args: {
    wordLang: 'fr',
    words:
      'éléphant - Il a une trompe\nhérisson - Il pique\nécureuil - Il cache des noisettes\npapillon - Il a été chenille',
  },
  play: playing('papillon'),
};

export const Adversary: StoryObj = { args: { boards: 1, adversary: true }, play: playing('crane', 'moist') };
