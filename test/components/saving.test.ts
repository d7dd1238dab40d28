import { expect } from '@open-wc/testing';
import { SMALL, SMALL_SOLUTION, startBoard } from './support/concentration.js';
import { comeBack, DAILY, figuresOf, guessesOf, reopen, setDay } from './support/daily.js';
import { mountGames, startGame } from './support/game.js';
import { listen, record, until } from './support/page.js';
import { memory, startWith } from './support/stores.js';

const KEY = 'jordle:daily:Jordle:en';
const read = (text) => JSON.parse(text ?? '{"results":{},"games":{}}');
const savedGuesses = (text) =>
  Object.values(read(text).games)
    .flatMap(({ guesses }) => guesses)
    .join();

let warnings;
beforeEach(() => {
  setDay('10');
  warnings = record(document, 'jordle-warning', ({ detail }) => detail.code);
});

describe('a saved game', () => {
  for (const attributes of ['', 'seed="a"', 'answer="crane" storage="session"', DAILY]) {
    it(`resumes with ${attributes.split(' ')[0] || 'no attributes'}`, async () => {
      const game = await startGame(attributes);
      expect(localStorage.length + sessionStorage.length).to.equal(0);
      await game.guess('aahed', 'oxeye');
      const { rows } = game.state;
      const starts = record(document, 'jordle-start', ({ detail }) => detail.resumed);
      expect((await reopen(game, attributes)).state.rows).to.eql(rows);
      expect(starts).to.eql([true]);
    });
  }

  it('resumes a list at its word', async () => {
    const attributes = 'mode="list" words="crane\nmoist"';
    const game = await startGame(attributes);
    await game.guess('crane');
    game.element.next();
    expect((await reopen(game, attributes)).state).to.include({ number: 2, phase: 'playing' });
  });

  it('is forgotten on Restart', async () => {
    const game = await startGame('answer="crane"');
    await game.guess('moist');
    await game.clickRestart();
    expect(guessesOf(await reopen(game, 'answer="crane"'))).to.eql([]);
  });

  it('is not replayed against another word', async () => {
    const game = await startGame(DAILY);
    await game.guess('crane');
    expect(guessesOf(await reopen(game, DAILY.replace('moist', 'brace')))).to.eql([]);
  });

  it('is kept apart for two random games on a page', async () => {
    const markup = '<jordle-game skip-welcome></jordle-game>'.repeat(2);
    const games = await mountGames(markup);
    await games[0].guess('aahed');
    await games[1].guess('oxeye');
    await until(() => savedGuesses(localStorage['jordle:random:Jordle:en']) === 'aahed,oxeye');
    games.forEach(({ element }) => element.remove());
    expect((await mountGames(markup)).map(guessesOf)).to.eql([['aahed'], ['oxeye']]);
  });

  it('keeps two copies of a daily in step, and ends once', async () => {
    const ends = record(document, 'jordle-end', ({ detail }) => detail.stats.played);
    const [a, b] = await mountGames(`<jordle-game skip-welcome ${DAILY}></jordle-game>`.repeat(2));
    await a.guess('crane');
    await b.guess('moist');
    expect(guessesOf(a)).to.eql(['crane', 'moist']);
    expect(await figuresOf(await reopen(a))).to.equal('1 100% 1 1');
    expect(ends).to.eql([1]);
  });

  it('stays deleted once the page has deleted it', async () => {
    const store = memory();
    const game = await startWith(store, DAILY);
    await game.guess('moist');
    await until(() => store.data.size);
    store.data.clear();
    await comeBack();
    await reopen(game);
    expect(store.data.size).to.equal(0);
  });
});

describe('consent', () => {
  it('given late keeps the game in hand', async () => {
    const game = await startGame(`${DAILY} storage="none"`);
    await game.guess('crane');
    expect(localStorage.length).to.equal(0);
    await game.set({ storage: 'local' });
    expect(guessesOf(game)).to.eql(['crane']);
    expect(guessesOf(await reopen(game))).to.eql(['crane']);
  });

  it('given late does not undo a win that is stored', async () => {
    const first = await startGame(DAILY);
    await first.guess('moist');
    const game = await reopen(first, `${DAILY} storage="none"`);
    await game.guess('crane', 'think');
    await game.set({ storage: 'local' });
    expect(await figuresOf(game)).to.equal('1 100% 1 1');
    expect(savedGuesses(localStorage[KEY])).to.equal('moist');
  });
});

describe('data that cannot be read', () => {
  for (const [text, code] of [
    ['{rubbish', 'storage-damaged'],
    ['{"version":2}', 'storage-newer'],
  ]) {
    it(`stays put, with ${code}, while play is saved beside it`, async () => {
      localStorage[KEY] = text;
      const game = await startGame(DAILY);
      await game.guess('crane');
      await until(() => warnings.length, 'No warning came');
      expect(warnings).to.eql([code]);
      expect(guessesOf(await reopen(game))).to.eql(['crane']);
      expect(localStorage[KEY]).to.equal(text);
    });
  }

  it('costs no streak when it can be read again', async () => {
    localStorage[KEY] = '<html>Busy</html>';
    let game = await startGame(DAILY);
    await game.guess('moist');
    await until(() => localStorage[`${KEY}:spare`]);
    localStorage.removeItem(KEY);
    setDay('11');
    game = await reopen(game);
    await game.guess('think');
    expect(await figuresOf(game)).to.equal('2 100% 2 2');
  });
});

describe('a host’s store', () => {
  it('that hangs once blocks neither play nor later saves', async () => {
    const store = memory();
    let hangs = true;
    const game = await startWith(
      {
        ...store,
        get: (key) => (hangs ? new Promise(() => null) : store.get(key)),
      },
      DAILY,
    );
    hangs = false;
    await game.guess('moist');
    await until(() => read(store.data.get(KEY)).results['2026-03-10']?.won);
    expect(localStorage.length).to.equal(0);
  });

  for (const method of ['get', 'set']) {
    it(`whose ${method} fails warns once, and gets the win later`, async () => {
      const store = memory();
      const flaky = { ...store, [method]: () => Promise.reject(new Error('Offline')) };
      const game = await startWith(flaky, DAILY);
      await game.guess('crane', 'moist');
      await figuresOf(game);
      await until(() => warnings.length, 'No warning came');
      expect([warnings, store.data.size]).to.eql([['storage-refused'], 0]);
      flaky[method] = store[method];
      await comeBack();
      await until(() => savedGuesses(store.data.get(KEY)) === 'crane,moist');
    });
  }

  it('that takes writes out of order ends with the last', async () => {
    const store = memory();
    let land;
    const set = (key, value) =>
      land ? store.set(key, value) : new Promise((resolve) => (land = () => resolve(store.set(key, value))));
    const game = await startWith({ ...store, set }, DAILY);
    await game.guess('crane');
    await until(() => land);
    await game.guess('moist');
    await until(() => store.data.size);
    land();
    await until(() => savedGuesses(store.data.get(KEY)) === 'crane,moist');
  });
});

describe('a board', () => {
  it('keeps its record when the page restarts it at the win', async () => {
    const board = await startBoard(SMALL);
    const stored = () => read(localStorage['concentration:Concentration']);
    listen(board.element, 'concentration-end', () => board.element.restart());
    expect(localStorage.length).to.equal(0);
    await board.pick(...SMALL_SOLUTION.slice(0, 2));
    await until(() => Object.keys(stored().games).length);
    await board.pick(...SMALL_SOLUTION.slice(2));
    await until(() => stored().results['3x3']?.moves === 4);
  });
});
