import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/entries/jordle.js';

const WORDS =
  'le chien - dog\nle chat - cat\nl’oiseau (m) - bird\nle poisson - fish\nl’écureuil (m) - squirrel\nle lapin - rabbit';

const meta: Meta = {
  title: 'Flashcards',
  component: 'jordle-flashcards',
  args: { words: WORDS, 'skip-welcome': true },
  argTypes: {
    words: { control: 'text' },
    mode: { control: 'inline-radio', options: ['learn', 'flip', 'choose', 'type', 'listen'] },
    ask: { control: 'inline-radio', options: ['word', 'clue', 'both'] },
    accents: { control: 'inline-radio', options: ['ignore', 'required'] },
    theme: { control: 'inline-radio', options: ['auto', 'light', 'dark'] },
  },
  parameters: { docs: { story: { autoplay: true } } },
  render: (args) =>
    html`<jordle-flashcards
      storage="none"
      word-lang="fr"
      mode=${args.mode ?? nothing}
      ask=${args.ask ?? nothing}
      accents=${args.accents ?? nothing}
      theme=${args.theme ?? nothing}
      ?shuffle=${args.shuffle}
      ?skip-welcome=${args['skip-welcome']}
      .words=${args.words || undefined}
    ></jordle-flashcards>`,
};
export default meta;

/** Gives each answer in turn. `null` goes on. */
const answering =
  (...answers: (string | null)[]): StoryObj['play'] =>
  async ({ canvasElement }) => {
    const cards = canvasElement.querySelector('jordle-flashcards');
    while (cards?.state.phase === 'loading') await new Promise(requestAnimationFrame);
    for (const answer of answers)
      if (answer === null) cards?.next();
      else cards?.answer(answer);
  };

export const Welcome: StoryObj = { args: { 'skip-welcome': false } };

export const NewWord: StoryObj = {};

export const TurnedOver: StoryObj = { args: { mode: 'flip' }, play: answering(null) };

export const Choosing: StoryObj = { args: { mode: 'choose' } };

export const WrongChoice: StoryObj = {
  args: { mode: 'choose', words: 'le chien - dog\nle chat - cat\nle lapin - rabbit' },
  play: answering('le chat'),
};

export const Typing: StoryObj = { args: { mode: 'type' } };

export const Correcting: StoryObj = { args: { mode: 'type' }, play: answering('le chian') };

export const SpellingTest: StoryObj = { args: { mode: 'listen' } };

export const Summary: StoryObj = {
  args: { mode: 'choose', words: 'le chien - dog\nle chat - cat' },
  play: answering('le chien', null, 'le chien', null),
};

export const Dark: StoryObj = { ...Correcting, args: { mode: 'type', theme: 'dark' } };
