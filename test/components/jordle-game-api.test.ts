import { expect } from '@open-wc/testing';
import { figuresOf } from './support/daily.js';
import { InvalidGuessException } from '../../src/entries/jordle.js';
import { GameHarness, MISSES, mountGame, mountGames, startGame } from './support/game.js';
import { click, deepElements, listen, mount, record, settle, type } from './support/page.js';

const refusal = (game, word) => game.element.guess(word).catch((error) => error);

describe('methods', () => {
  it('guess() waits for the puzzle, and plays in order', async () => {
    const element = Object.assign(document.createElement('jordle-game'), { seed: 'class-4' });
    (await mount('')).append(element);
    expect(await Promise.all([element.guess('Crane'), element.guess('TORCH')])).to.eql(['yyiii', 'ggggg']);
  });

  for (const [word, reason] of [
    ['cat', 'length'],
    [null, 'length'],
    ['cr4ne', 'letters'],
    ['QQQQQ', 'dictionary'],
  ]) {
    it(`guess(${word}) is refused for its ${reason}`, async () => {
      const game = await startGame('answer="crane" dictionary="on"');
      const events = record(document, 'jordle-invalid');
      const error = await refusal(game, word);
      expect(error).to.be.instanceOf(InvalidGuessException).and.include({ reason });
      expect(events).to.eql([{ guess: (word ?? '').toLowerCase(), reason, message: error.message }]);
      expect(game.state.rows).to.eql([]);
    });
  }

  it('guess() rejects after the end, and where there is no puzzle', async () => {
    const game = await startGame();
    await game.guess('crane');
    expect(await refusal(game, 'moist')).to.be.instanceOf(InvalidGuessException);
    await game.set({ answer: '1' });
    expect(await refusal(game, 'moist')).to.be.instanceOf(InvalidGuessException);
  });

  it("play() and restart() leave the page's focus where it is", async () => {
    const [game] = await mountGames('<input><jordle-game answer="crane"></jordle-game>');
    const field = document.querySelector('input');
    field.focus();
    game.element.play();
    await game.guess('moist');
    game.element.restart();
    await type('hi');
    expect(field.value).to.equal('hi');
    expect(game.state).to.deep.include({ phase: 'playing', rows: [], draft: '' });
  });

  it('play() keeps a focus that was on the Play button in the game', async () => {
    const game = await mountGame('answer="crane"');
    game.element.focus();
    game.element.play();
    await settle();
    await type('ab');
    expect(game.state.draft).to.equal('ab');
  });

  it('state is a frozen snapshot', async () => {
    const game = await startGame();
    await game.enter('carts');
    await type('cr');
    const { state } = game;
    await game.enter('ane');
    const rows = [{ guess: 'carts', marks: 'gyyii' }];
    expect(state).to.eql({ phase: 'playing', rows, draft: 'cr', kind: 'random' });
    for (const part of [state, state.rows, state.rows[0]]) expect(part).to.be.frozen;
    expect(game.state.answer).to.equal('crane');
  });
});

describe('events', () => {
  it('tell a game from start to end, also from inside a shadow root', async () => {
    const log = [];
    for (const name of ['start', 'guess', 'end']) {
      listen(document, `jordle-${name}`, ({ detail }) => log.push({ name, ...detail }));
    }
    const root = (await mount('')).attachShadow({ mode: 'open' });
    root.innerHTML = '<jordle-game answer="CRANE"></jordle-game>';
    const game = await new GameHarness(root.firstElementChild).ready();
    expect(log).to.eql([]);
    await game.clickPlay();
    await game.enter('CARTS', 'crane');
    const rows = [
      { guess: 'carts', marks: 'gyyii' },
      { guess: 'crane', marks: 'ggggg' },
    ];
    expect(log.map(({ name }) => name)).to.eql(['start', 'guess', 'guess', 'end']);
    expect(log[0]).to.eql({ name: 'start', wordLength: 5, maxGuesses: 6, resumed: false, kind: 'random' });
    expect(log.slice(1, 3)).to.eql(rows.map((row, index) => ({ name: 'guess', ...row, row: index + 1 })));
    expect(log[3]).to.deep.include({ won: true, answer: 'crane', rows, kind: 'random' });
  });

  it('let a listener restart the game as it ends', async () => {
    const game = await startGame('answer="crane" max-guesses="1"');
    const starts = record(document, 'jordle-start');
    const wins = record(document, 'jordle-end', ({ detail }) => detail.won);
    listen(document, 'jordle-end', () => game.element.restart());
    await game.enter('moist', 'crane');
    expect(wins).to.eql([false, true]);
    expect(starts).to.have.length(2);
    expect(game.grid.words).to.eql([]);
  });
});

it('puts the answer in no attribute, markup, state or event before the end', async () => {
  const events = ['start', 'guess', 'invalid', 'error', 'warning'].map((name) =>
    record(document, `jordle-${name}`),
  );
  const game = await startGame('seed="class-4"');
  const exposed = () => {
    const elements = [game.element, ...deepElements(game.element)];
    const markup = elements.map((element) => `${element.outerHTML} ${element.value}`);
    return JSON.stringify([markup, events, game.state, game.element.answer]).toLowerCase();
  };
  await game.guess(...MISSES.slice(0, 5));
  await refusal(game, 'qqqqq');
  await game.openHelp();
  expect(exposed()).not.to.include('torch');
  await game.guess(MISSES[5]);
  expect(exposed()).to.include('torch');
});

it('does not reflect an answer given as a property', async () => {
  const game = await startGame('');
  game.element.answer = 'zorbl';
  await game.guess('moist');
  expect(game.element.outerHTML).not.to.include('zorbl');
  expect(await game.element.guess('zorbl')).to.equal('ggggg');
});

it('keeps its game and its keys through a move in the page', async () => {
  const game = await startGame();
  await game.enter('moist');
  (await mount('')).append(game.element);
  game.element.focus();
  await type('ab');
  expect(game.grid.words).to.eql(['MOIST', 'AB']);
});

describe('styling', () => {
  it('reaches every part from the page', async () => {
    const onWelcome = ['welcome', 'play-button', 'instructions-button'];
    const inGame = ['instructions-button', 'restart-button', 'status', 'grid', 'keyboard'];
    const marked = ['correct', 'present', 'absent'].flatMap((mark) => [`tile ${mark}`, `key ${mark}`]);
    const parts = [...onWelcome, ...inGame, ...marked];
    const rules = parts.map((part, index) => `jordle-game::part(${part}) { order: ${index + 1} }`);
    const [game] = await mountGames(
      `<style>${rules.join('')}</style><jordle-game answer="crane"></jordle-game>`,
    );
    const styled = () => [
      ...new Set(deepElements(game.element).flatMap((node) => parts[getComputedStyle(node).order - 1] ?? [])),
    ];
    expect(styled()).to.have.members(onWelcome);
    await game.guess('carts');
    expect(styled()).to.have.members([...inGame, ...marked]);
  });

  it('has one custom state, which mirrors the phase', async () => {
    const game = await mountGame('answer="crane" max-guesses="1"');
    const phases = ['loading', 'error', 'welcome', 'playing', 'won', 'lost'];
    const states = () => phases.filter((phase) => game.element.matches(`:state(${phase})`));
    expect(states()).to.eql(['welcome']);
    await game.clickPlay();
    expect(states()).to.eql(['playing']);
    await game.guess('crane');
    expect(states()).to.eql(['won']);
    await game.clickRestart();
    await game.guess('moist');
    expect(states()).to.eql(['lost']);
    await game.set({ answer: '1' });
    expect(states()).to.eql(['error']);
  });
});

describe('slots', () => {
  it('instructions replaces the help text', async () => {
    const game = await startGame('answer="crane"', '<p slot="instructions">Think of birds.</p>');
    const own = game.element.firstElementChild;
    expect(own.checkVisibility()).to.equal(false);
    await game.openHelp();
    expect(own.checkVisibility()).to.equal(true);
    expect(game.help.text).not.to.include('Repeated letters');
  });

  it('finish shows from the end until Restart, and keeps its own keys', async () => {
    const game = await startGame('answer="crane"', '<input slot="finish" aria-label="Name">');
    const field = game.element.firstElementChild;
    expect(field.checkVisibility()).to.equal(false);
    await game.guess('crane');
    // The result panel moves the field when it arrives.
    await figuresOf(game);
    await click(field);
    await type('hi');
    expect(field.value).to.equal('hi');
    await game.clickRestart();
    expect(field.checkVisibility()).to.equal(false);
  });

  it("finish lies inside the game's box", async () => {
    const game = await startGame(
      'answer="crane"',
      '<p slot="finish">Well done. <a href="#next">Next</a></p>',
    );
    await game.guess('crane');
    const { bottom } = game.element.firstElementChild.getBoundingClientRect();
    expect(bottom).to.be.within(1, game.element.getBoundingClientRect().bottom);
  });
});
