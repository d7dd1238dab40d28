import { expect } from '@open-wc/testing';
import { mountGame, mountGames, startGame } from './support/game.js';
import { record, settle, type, warnings } from './support/page.js';

describe('settings', () => {
  it('have these defaults', async () => {
    const { element } = await mountGame();
    expect(element).to.include({
      answer: undefined,
      seed: undefined,
      heading: undefined,
      maxGuesses: 6,
      dictionary: 'auto',
      skipWelcome: false,
      theme: 'auto',
      keyboard: 'auto',
      keyScope: 'focus',
    });
    expect(warnings).to.eql([]);
  });

  // Pages rely on these words in every release: never change them to make the test pass.
  it('seed pins the first word, and the one after Restart', async () => {
    const game = await startGame('seed="class-4"');
    await game.enter('torch');
    expect(game.grid.marks).to.eql(['ggggg']);
    await game.clickRestart();
    await game.enter('fishy');
    expect(game.grid.marks).to.eql(['ggggg']);
  });

  it('answer and max-guesses size the grid', async () => {
    const game = await startGame('answer=" Planets " max-guesses="2"');
    expect(game.grid.size).to.eql([2, 7]);
    await game.enter('plaster', 'planers');
    expect(game.status).to.equal('The word was PLANETS.');
  });

  it('a new answer starts a new game', async () => {
    const game = await startGame();
    await game.enter('moist', 'ab');
    await game.set({ answer: 'owl' });
    expect(game.grid.words).to.eql([]);
    await game.enter('owl');
    expect(game.state.phase).to.equal('won');
  });

  it('a change of looks or dictionary keeps the game', async () => {
    const game = await startGame();
    await game.enter('moist');
    await type('qq');
    await game.set({ theme: 'dark', heading: 'Quiz', keyboard: 'abc', dictionary: 'on' });
    await game.enter('qqq');
    expect(game.grid.words).to.eql(['MOIST', 'QQQQQ']);
    expect(game.alert).to.equal('QQQQQ is not in the dictionary.');
  });

  for (const [attributes, rows] of [
    ['', 0],
    ['dictionary="off"', 1],
    ['answer="crane"', 1],
    ['answer="crane" dictionary="on"', 0],
  ]) {
    it(`${attributes || 'a plain game'} ${rows ? 'takes' : 'refuses'} a non-word`, async () => {
      const game = await startGame(attributes);
      await game.enter('qqqqq');
      expect(game.state.rows).to.have.length(rows);
    });
  }

  it('heading shows as text on both screens', async () => {
    const game = await mountGame('heading="<b>Quiz</b>"');
    expect(game.heading).to.equal('<b>Quiz</b>');
    await game.clickPlay();
    expect(game.heading).to.equal('<b>Quiz</b>');
  });

  it('keyboard chooses a layout, or none', async () => {
    const game = await startGame();
    expect(game.keyRows).to.eql(['qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
    await game.set({ keyboard: 'abc' });
    expect(game.keyRows.join('')).to.equal('abcdefghijklmnopqrstuvwxyz');
    await game.set({ keyboard: 'none' });
    expect(game.part('keyboard')).to.equal(null);
    await game.enter('crane');
    expect(game.state.phase).to.equal('won');
  });

  it("theme follows the page's color-scheme unless it is set", async () => {
    const [game] = await mountGames('<div style="color-scheme: dark"><jordle-game></jordle-game></div>');
    const surface = () => getComputedStyle(game.find('.frame')).backgroundColor;
    expect(surface()).to.equal('rgb(22, 28, 41)');
    await game.set({ theme: 'light' });
    expect(surface()).to.equal('rgb(255, 255, 255)');
  });

  it('messages overrides a text', async () => {
    const game = await startGame();
    game.element.messages = { start: 'Have a go' };
    await settle();
    expect(game.status).to.equal('Have a go');
  });
});

describe('a bad setting', () => {
  for (const [attribute, value, property, fallback] of [
    ['max-guesses', '0', 'maxGuesses', 6],
    ['max-guesses', '13', 'maxGuesses', 6],
    ['max-guesses', '2.5', 'maxGuesses', 6],
    ['max-guesses', 'many', 'maxGuesses', 6],
    ['dictionary', 'yes', 'dictionary', 'auto'],
    ['theme', 'blue', 'theme', 'auto'],
    ['keyboard', 'dvorak', 'keyboard', 'auto'],
    ['key-scope', 'window', 'keyScope', 'focus'],
  ]) {
    it(`${attribute}="${value}" is reported once, and the default is used`, async () => {
      const errors = record(document, 'jordle-error');
      const game = await startGame(`answer="crane" ${attribute}="${value}"`);
      await game.guess('crane');
      expect(game.element[property]).to.equal(fallback);
      expect(errors.map(({ code }) => code)).to.eql(['invalid-attribute']);
      expect(errors[0].message).to.include(`${attribute}="${value}"`);
      expect(warnings).to.eql([`<jordle-game ${attribute}>: ${errors[0].message}`]);
    });
  }

  for (const answer of ['', 'a', 'cr4ne', 'a'.repeat(31)]) {
    it(`answer="${answer}" shows a message instead of another puzzle, until it is mended`, async () => {
      const errors = record(document, 'jordle-error');
      const game = await startGame(`answer="${answer}"`);
      expect(game.state.phase).to.equal('error');
      expect(game.status).to.include('2 to 30 letters');
      expect(errors).to.eql([{ code: 'invalid-answer', message: game.status }]);
      expect(warnings).to.eql([`<jordle-game answer>: ${game.status}`]);
      await game.set({ answer: 'crane' });
      expect(await game.element.guess('crane')).to.equal('ggggg');
    });
  }
});
