import { expect } from '@open-wc/testing';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { mountBoard } from './support/concentration.js';
import { mountGame, startGame } from './support/game.js';
import { deepAll, record, until, warnings } from './support/page.js';

const jordle = (settings) => encodePuzzle({ game: 'jordle', ...settings });
const fileOf = (text) => URL.createObjectURL(new Blob([text]));
const colorOf = ({ element }, name) => getComputedStyle(element).getPropertyValue(`--jordle-${name}`);

const samples = await (await fetch('/test/core/fixtures/codes-v1.json')).json();
const [spanishList, schedule, challenge, arabicBoard] = samples.map(({ code }) => code);

describe('a code of version 1', () => {
  it('plays a list in its language', async () => {
    const game = await startGame(`puzzle="${spanishList}"`);
    await until(() => game.status.includes('palabra'), 'The game is not in Spanish');
    expect(game.heading).to.equal('Animales');
    expect(game.keyRows[0]).to.match(/^abc/);
    await game.guess('cigüeña');
    expect(game.state).to.include({ phase: 'won', kind: 'list' });
  });

  it('plays a schedule', async () => {
    const game = await mountGame(`puzzle="${schedule}"`);
    await game.guess('heron');
    expect(game.state).to.include({ phase: 'won', date: '2027-01-05', number: 5 });
  });

  it('plays a challenge', async () => {
    const game = await mountGame(`puzzle="${challenge}"`);
    await game.clickPlay();
    await game.enter('crane');
    expect(game.state.phase).to.equal('won');
  });

  it('deals the same board, with its picture', async () => {
    const board = await mountBoard(`puzzle="${arabicBoard}" skip-welcome`);
    await board.pick(1, 4, 2, 3);
    expect(board.state.phase).to.equal('won');
    expect(deepAll(board.element, '[part~=card] img').map(({ alt }) => alt)).to.eql(['green']);
    expect(board.element.lang).to.equal('ar');
  });
});

describe('the puzzle attribute', () => {
  it('gives way to other attributes', async () => {
    const code = await jordle({ answer: 'crane', heading: 'Theirs', maxGuesses: 5, lang: 'es' });
    const game = await startGame(`puzzle="${code}" heading="Ours" max-guesses="1" words="otter" lang="en"`);
    expect([game.heading, game.element.lang]).to.eql(['Ours', 'en']);
    await game.guess('crane');
    expect(game.state).to.include({ phase: 'lost', answer: 'otter' });
  });

  it('applies colours and language, and undoes them', async () => {
    const red = await jordle({ answer: 'crane', lang: 'es', colors: { correct: '#800', surface: '#111' } });
    const blue = await jordle({ answer: 'crane', lang: 'fr', colors: { present: '#ccf' } });
    const game = await startGame(`puzzle="${red}"`);
    const look = () => [
      game.element.lang,
      ...['correct', 'text', 'present'].map((name) => colorOf(game, name)),
    ];
    expect(look()).to.eql(['es', '#800', '#fff', '']);
    await game.set({ puzzle: null });
    expect(look()).to.eql(['', '', '', '']);
    await game.set({ puzzle: red });
    expect(look()).to.eql(['es', '#800', '#fff', '']);
    await game.set({ puzzle: blue });
    expect(look()).to.eql(['fr', '', '', '#ccf']);
    await game.set({ puzzle: challenge });
    expect(look()).to.eql(['', '', '', '']);
  });

  it('leaves the page’s own colour in place', async () => {
    const game = await startGame(`puzzle="${spanishList}" style="--jordle-correct:#123"`);
    expect(colorOf(game, 'correct')).to.equal('#123');
  });

  it('shows why a code cannot be played, and no other puzzle', async () => {
    const errors = record(document, 'jordle-error', ({ detail }) => detail.code);
    for (const [code, message] of [
      [challenge.slice(0, -9), /cut off or damaged/],
      [arabicBoard, /for another game/],
    ]) {
      const game = await startGame(`puzzle="${code}"`);
      expect(game.state.phase).to.equal('error');
      expect(game.alert).to.match(message);
    }
    expect(errors).to.eql(['invalid-puzzle', 'invalid-puzzle']);
  });

  it('shows the description of a picture that has an address', async () => {
    const pairs = [
      ['logo', { image: '/src/assets/jordleImage.jpg', alt: 'tiles' }],
      ['a', 'b'],
    ];
    const board = await mountBoard(
      `skip-welcome puzzle="${await encodePuzzle({ game: 'concentration', pairs })}"`,
    );
    expect(board.faces).to.have.members(['logo', 'tiles', 'a', 'b']);
    expect(warnings.join()).to.include('may not load a picture');
  });
});

describe('a code in src', () => {
  it('brings its list and settings', async () => {
    const game = await startGame(`src="${fileOf(`\ufeff${challenge}\r\n`)}"`);
    await game.guess('crane');
    expect([game.heading, game.state.phase]).to.eql(['Your challenge', 'won']);
  });

  it('is not read as a word list when it is cut off', async () => {
    const errors = record(document, 'jordle-error', ({ detail }) => detail.code);
    const game = await startGame(`src="${fileOf(challenge.slice(0, 12))}"`);
    expect(game.alert).to.match(/cut off or damaged/);
    expect(errors).to.eql(['invalid-src']);
  });

  it('may be a plain list, which the puzzle attribute then dresses', async () => {
    const game = await startGame(`src="${fileOf('otter')}" puzzle="${challenge}"`);
    await game.guess('otter');
    expect([game.heading, game.state.phase]).to.eql(['Your challenge', 'won']);
  });
});
