import { expect } from '@open-wc/testing';
import { encodePuzzle } from '../../src/core/index.js';
import { axeFaults } from './support/axe.js';
import { startBoard } from './support/concentration.js';
import { startCrossword } from './support/crossword.js';
import { CardsHarness } from './support/flashcards.js';
import { startGame } from './support/game.js';
import { click, deepAll, press, record, settle, type, until } from './support/page.js';
import { startSearch } from './support/word-search.js';

const LIST = 'otter - It swims\nheron - It wades';
const buttonOf = ({ element }) => element.shadowRoot.querySelector('[part=practise-button]');

/** Each plays to the end, and misses the otter alone. */
const GAMES = {
  async 'the word game'(attributes = `words="${LIST}" mode="list" max-guesses="1"`) {
    const game = await startGame(attributes);
    await game.element.guess('heron');
    game.element.next();
    await game.element.guess('heron');
    return game;
  },
  async 'the crossword'() {
    const game = await startCrossword(`words="${LIST}"`);
    const [otter, heron] = ['It swims', 'It wades'].map((text) =>
      game.state.clues.find(({ clue }) => clue === text),
    );
    for (const [{ number, direction }, text] of [
      [otter, 'utter'],
      [otter, 'otter'],
      [heron, 'heron'],
    ])
      game.element.enter(number, direction, text);
    return game;
  },
  async 'the word search'() {
    const game = await startSearch(`words="${LIST}"`);
    game.part('hint-button').click();
    await game.select('otter', 'heron');
    return game;
  },
};

async function practise(game) {
  await until(() => buttonOf(game), 'There was no offer to practise');
  await click(buttonOf(game));
  await until(() => deepAll(game.element, 'jordle-flashcards').length, 'The flashcards did not open');
  return new CardsHarness(deepAll(game.element, 'jordle-flashcards')[0]).reach('playing');
}

describe('"Practise the ones I missed" opens just those words', () => {
  for (const [name, play] of Object.entries(GAMES))
    it(`over ${name}`, async () => {
      const events = record(document, 'flashcards-answer');
      const game = await play();
      const cards = await practise(game);
      expect([cards.element.words, cards.state.prompt]).to.eql([
        [{ word: 'otter', clue: 'It swims' }],
        'It swims',
      ]);
      await press('Enter');
      await type('otter');
      await press('Enter');
      expect([cards.state.verdict, events]).to.eql(['right', []]);
      expect(localStorage['flashcards::en']).to.contain('"w:otter"');
      expect(await axeFaults(cards.element)).to.eql([]);
      await click(cards.element.querySelector('button'));
      await until(() => !cards.element.isConnected, 'The flashcards stayed');
    });

  it('again, once that practice is over', async () => {
    const game = await GAMES['the word search']();
    const { element } = await practise(game);
    element.next();
    element.answer('otter');
    element.next();
    await until(() => element.state.counts.learning, 'The word was not saved');
    await click(element.querySelector('button'));
    await until(() => !element.isConnected, 'The flashcards stayed');
    const { state } = await practise(game);
    expect([state.exercise, state.prompt, state.left]).to.eql(['type', 'It swims', 1]);
  });

  it('over Concentration', async () => {
    const board = await startBoard(`face-up seed="a" storage="none" pairs="${LIST}\nnewt - It crawls"`);
    const cards = board.numbersOf(
      'otter',
      'heron',
      'otter',
      'It swims',
      'heron',
      'It wades',
      'newt',
      'It crawls',
    );
    for (const card of cards) board.element.pick(card);
    const { element } = await practise(board);
    expect([element.words.map(({ word }) => word).sort(), element.storage]).to.eql([
      ['heron', 'otter'],
      'none',
    ]);
  });

  it('without the addresses that a puzzle code may not load', async () => {
    const words = [{ word: 'otter', clue: 'It swims', image: '/a.png', audio: '/a.mp3' }, 'heron'];
    const code = await encodePuzzle({ game: 'jordle', mode: 'list', maxGuesses: 1, words });
    const { element } = await practise(await GAMES['the word game'](`puzzle="${code}"`));
    expect(element.words).to.eql([{ word: 'otter', clue: 'It swims' }]);
  });
});

it('nothing is offered where nothing was missed', async () => {
  const game = await startSearch(`words="${LIST}"`);
  await game.select('otter', 'heron');
  await game.reach('won');
  await settle();
  expect(buttonOf(game)).to.equal(null);
});
