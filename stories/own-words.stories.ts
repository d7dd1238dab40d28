import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { guessing } from './support/game.js';

const ANIMALS = 'vole - Small and shy\nstoat - White in winter\nwater rat - Lives in the bank';

const meta: Meta = {
  title: 'Own words and languages',
  component: 'jordle-game',
  args: { words: ANIMALS, mode: 'list', lang: 'en' },
  argTypes: {
    words: { control: 'text' },
    mode: { control: 'inline-radio', options: ['random', 'list'] },
    lang: { control: 'inline-radio', options: ['en', 'es', 'fr', 'de', 'pt', 'ar'] },
  },
  parameters: { docs: { story: { autoplay: true } } },
  render: (args) =>
    html`<jordle-game
      storage="none"
      skip-welcome
      words=${args.words || nothing}
      mode=${args.mode}
      lang=${args.lang}
      word-lang=${args['word-lang'] || nothing}
    ></jordle-game>`,
};
export default meta;

export const ListWithClues: StoryObj = {};

export const BetweenWords: StoryObj = { play: guessing('love', 'vole') };

export const Gaps: StoryObj = {
  args: { words: 'arc-en-ciel - Après la pluie', lang: 'fr' },
  play: guessing('crocodile'),
};

export const BuiltInSpanish: StoryObj = {
  args: { words: '', mode: 'random', lang: 'es', 'word-lang': 'es' },
  play: guessing('árbol'),
};

export const Arabic: StoryObj = {
  args: { words: 'مدرسة - مكان التعلم', lang: 'ar' },
  play: guessing('ممتاز'),
};

export const HebrewOnAnEnglishPage: StoryObj = { args: { words: 'שלום - Peace' }, play: guessing('חלום') };

export const KeysFromTheList: StoryObj = {
  args: { words: 'さくら - Cherry tree\nねこ - Cat', 'word-lang': 'ja' },
};

export const NothingToPlay: StoryObj = { args: { words: 'r2d2' } };

export const SameListAsCards: StoryObj = {
  render: ({ words, lang }) =>
    html`<concentration-board storage="none" pairs=${words} lang=${lang}></concentration-board>`,
};

export const WelshDigraphs: StoryObj = {
  args: { words: 'llong - Ship', 'word-lang': 'cy', digraphs: 'on' },
  play: guessing('llath'),
};

export const SpellingTest: StoryObj = {
  args: { words: 'l’été (m) - Summer', 'word-lang': 'fr', accents: 'required', keyboard: 'qwerty' },
  play: guessing('lete'),
};
