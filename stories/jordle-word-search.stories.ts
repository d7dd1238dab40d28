import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';

const PLANETS = `Mercury - Nearest to the Sun
Venus - The hottest planet
Earth - Our home
Mars - The red planet
Jupiter - The largest planet
Saturn - Famous for its rings
comet - It has a tail
Milky Way - Our galaxy`;

const meta: Meta = {
  title: 'Word search',
  component: 'jordle-word-search',
  args: { words: PLANETS, 'skip-welcome': true },
  argTypes: {
    words: { control: 'text' },
    directions: { control: 'inline-radio', options: ['easy', 'medium', 'hard'] },
    show: { control: 'inline-radio', options: ['words', 'clues'] },
    size: { control: { type: 'number', min: 5, max: 40 } },
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark'] },
  },
  parameters: { docs: { story: { autoplay: true } } },
  render: (args) =>
    html`<jordle-word-search
      storage="none"
      seed=${args.seed || nothing}
      heading=${args.heading || nothing}
      directions=${args.directions ?? nothing}
      show=${args.show ?? nothing}
      size=${args.size ?? nothing}
      lang=${args.lang || nothing}
      word-lang=${args['word-lang'] || nothing}
      accents=${args.accents ?? nothing}
      digraphs=${args.digraphs ?? nothing}
      theme=${args.theme ?? nothing}
      ?skip-welcome=${args['skip-welcome']}
      .words=${args.words || undefined}
    ></jordle-word-search>`,
};
export default meta;

/** Two hints give a word. */
const hinting =
  (times: number): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const game = canvasElement.querySelector('jordle-word-search');
    while (game?.state.phase === 'loading') await new Promise(requestAnimationFrame);
    await game?.updateComplete;
    for (let given = 0; given < times; given++)
      game?.shadowRoot?.querySelector<HTMLElement>('[part~=hint-button]')?.click();
  };

export const Welcome: StoryObj = { args: { 'skip-welcome': false } };

export const Playing: StoryObj = { play: hinting(7) };

export const Won: StoryObj = { play: hinting(16) };

export const BuiltInWords: StoryObj = { args: { words: '' } };

export const VocabularyTest: StoryObj = { args: { show: 'clues' }, play: hinting(4) };

export const HardAndDark: StoryObj = {
  args: { directions: 'hard', size: 14, theme: 'dark' },
  play: hinting(10),
};

export const PhrasesWithAccents: StoryObj = {
  args: { words: 'la crème brûlée, le thé, la pêche, l’œuf, le gâteau', lang: 'fr', accents: 'required' },
};

export const WelshDigraphs: StoryObj = {
  args: { words: 'llyfr, ysgol, chwarae, dydd, ffrind, llong', 'word-lang': 'cy', digraphs: 'on' },
};

export const RightToLeft: StoryObj = {
  args: { words: 'مكتبة\nطائرة\nمستشفى\nصباح الخير', lang: 'ar' },
  play: hinting(2),
};

export const WordLeftOut: StoryObj = { args: { words: 'cat, dog, hen, elephant', size: 5 } };
