import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import {
  buttonIn,
  comeBack,
  DAILY,
  figuresOf,
  guessesOf,
  openDay,
  openPanel,
  reopen,
  setDay,
  setTime,
} from './support/daily.js';
import { GameHarness, mountGames, startGame } from './support/game.js';
import { click, mount, press, record, textOf, until } from './support/page.js';
import { memory, startWith } from './support/stores.js';

const WORDS = ['crane', 'moist', 'think', 'plumb', 'lousy', 'brace'];
const LIST = `mode="list" words="${WORDS.join('\n')}"`;

beforeEach(() => setDay('10'));

async function playTo(number, game) {
  for (const word of WORDS.slice(0, number - 1)) {
    await game.guess(word);
    game.element.next();
  }
  return game;
}

/** A store whose reads wait, or fail, until `mend` is called. */
function troubled(store, fate) {
  let mend;
  const mended = new Promise((resolve) => (mend = resolve));
  let isMended = false;
  const get = async (key) => {
    if (fate === 'slow') await mended;
    else if (!isMended) throw new Error('Offline');
    return store.get(key);
  };
  return { ...store, get, mend: () => mend((isMended = true)) };
}

for (const fate of ['slow', 'failing']) {
  describe(`a guess made while the store is ${fate}`, () => {
    async function guessEarly(attributes, prepare, word) {
      const store = memory();
      const first = await startWith(store, attributes);
      await prepare(first);
      await new Promise((resolve) => setTimeout(resolve));
      first.element.remove();
      const late = troubled(store, fate);
      const game = await startWith(late, attributes);
      await game.guess(word);
      late.mend();
      return { game, store };
    }

    it('costs no place in a list', async () => {
      const { game, store } = await guessEarly(LIST, (first) => playTo(5, first), 'adieu');
      await until(() => game.state.number === 5, 'The place did not come back');
      game.element.remove();
      expect((await startWith(store, LIST)).state.number).to.equal(5);
    });

    it('does not win a daily in one', async () => {
      const { game, store } = await guessEarly(DAILY, (first) => first.guess('crane', 'think'), 'moist');
      const result = () => JSON.parse(store.data.get('jordle:daily:Jordle:en')).results['2026-03-10'];
      await until(result, 'There is no result');
      expect([result().guesses, guessesOf(game)]).to.eql([3, ['crane', 'think', 'moist']]);
    });
  });
}

describe('a reload keeps', () => {
  it('a choice of difficulty and theme, made before any move', async () => {
    let game = await startGame();
    await openPanel(game, 'settings');
    for (const value of ['hard', 'dark']) await click(game.find(`[value=${value}]`));
    await until(() => localStorage.length);
    game = await reopen(game, 'answer="crane"');
    await openPanel(game, 'settings');
    expect([...game.find('dialog').querySelectorAll(':checked')].map(({ value }) => value)).to.eql([
      'hard',
      'dark',
    ]);
  });

  it('what two hints said', async () => {
    const attributes = 'seed="a" hints="3"';
    let game = await startGame(attributes);
    await game.guess('moist', 'crane');
    for (const text of ['fit', 'APTLY']) {
      await click(game.part('hint-button'));
      await until(() => game.status.includes(text), 'No hint came');
    }
    game = await reopen(game, attributes);
    await until(() => game.status === '7 words still fit. Try APTLY.', 'The hints did not come back');
    expect(game.part('hint-button').title).to.equal('Hints left: 1');
  });

  it('the archive’s day, until the player goes back to today', async () => {
    let game = await startGame(DAILY);
    await openDay(game, '2026-03-09');
    await game.guess('think');
    game = await reopen(game);
    expect([game.state.date, guessesOf(game)]).to.eql(['2026-03-09', ['think']]);
    await click(buttonIn(game, 'Today’s puzzle'));
    expect((await reopen(game)).state.date).to.equal('2026-03-10');
  });

  it('a practice game, until the next day', async () => {
    let game = await startGame(DAILY);
    await game.clickRestart();
    await game.guess('think');
    game = await reopen(game);
    expect([game.state.kind, guessesOf(game)]).to.eql(['practice', ['think']]);
    setDay('11');
    expect((await reopen(game)).state).to.include({ kind: 'daily', date: '2026-03-11' });
  });

  it('two games without ids in document order, whichever loads first', async () => {
    const markup = '<jordle-game skip-welcome answer="crane"></jordle-game>';
    const games = await mountGames(markup.repeat(2));
    await games[0].guess('moist');
    await until(() => localStorage.length);
    games.forEach(({ element }) => element.remove());
    const box = await mount('');
    box.innerHTML = markup.repeat(2);
    // Lit draws nothing, and so the game loads nothing, until this resolves.
    let letFirstLoad;
    const [first, second] = [...box.children].map((element) => new GameHarness(element));
    first.element.scheduleUpdate = () =>
      new Promise((resolve) => (letFirstLoad = resolve)).then(() => first.element.performUpdate());
    await until(() => second.state.phase === 'playing');
    delete first.element.scheduleUpdate;
    letFirstLoad();
    await first.ready();
    expect([first, second].map(guessesOf)).to.eql([['moist'], []]);
  });
});

describe('the Restart button', () => {
  async function ask(game) {
    await click(game.part('restart-button'));
    await until(() => game.find('dialog')?.open, 'It did not ask');
  }

  it('asks at a later word of a list, and keeps the place on a no', async () => {
    const game = await playTo(4, await startGame(LIST));
    await ask(game);
    expect(await axeFaults(game.element)).to.eql([]);
    await click(buttonIn(game, 'Keep playing'));
    await game.enter('adieu');
    expect([game.state.number, guessesOf(game)]).to.eql([4, ['adieu']]);
    await game.clickRestart();
    expect((await reopen(game, LIST)).state.number).to.equal(1);
  });

  it('asks in mid-word, and giving up ends a streak; restart() does neither', async () => {
    const game = await startGame();
    const streaks = record(document, 'jordle-end', ({ detail }) => [
      detail.stats.played,
      detail.stats.streak,
    ]);
    await game.guess('crane');
    for (const restart of [() => game.element.restart(), () => game.clickRestart()]) {
      await game.clickRestart();
      await game.guess('moist');
      await restart();
      await game.guess('crane');
    }
    expect(streaks).to.eql([
      [1, 1],
      [2, 2],
      [4, 1],
    ]);
  });

  it('and Start again ask before a finished list’s results go', async () => {
    const game = await playTo(6, await startGame(LIST));
    await game.guess('brace');
    await until(() => game.find('.results'), 'The summary did not show');
    for (const button of [game.part('restart-button'), buttonIn(game, 'Start again')]) {
      button.click();
      await until(() => game.find('dialog')?.open, 'It did not ask');
      await press('Escape');
      await until(() => !game.find('dialog')?.open, 'The question stayed');
    }
    expect(game.find('.results').children).to.have.length(6);
  });

  it('keeps the game on Escape', async () => {
    const game = await startGame();
    await game.guess('moist');
    await ask(game);
    await press('Escape');
    expect(guessesOf(game)).to.eql(['moist']);
  });
});

it('lets a day that was won on a clock a year ahead wait, and keeps the streak', async () => {
  const attributes = 'mode="daily" time-zone="UTC" answer="crane"';
  let game;
  for (const day of [
    '2026-03-01',
    '2026-03-02',
    '2027-03-03',
    '2026-03-03',
    '2026-03-04',
    '2026-03-05',
    '2026-03-06',
  ]) {
    setTime(`${day}T12:00Z`);
    game = await (game ? reopen(game, attributes) : startGame(attributes));
    await game.guess('crane');
  }
  expect(await figuresOf(game)).to.equal('6 100% 6 6');
  setDay('07');
  game = await reopen(game, attributes);
  await game.guess('moist');
  setDay('08');
  expect((await reopen(game, attributes)).state.date).to.equal('2026-03-08');
});

it('reads a record with one result that makes no sense, and leaves that result there', async () => {
  const key = 'jordle:random:Jordle:en';
  const results = {
    a: { at: 1, won: true, guesses: 13 },
    b: { at: 2, won: 'perhaps' },
    c: { at: 3, won: true, guesses: 2 },
  };
  localStorage[key] = JSON.stringify({ version: 1, results, games: {} });
  const game = await startGame();
  await game.guess('crane');
  expect(await figuresOf(game)).to.equal('3 100% 3 3');
  expect(JSON.parse(localStorage[key]).results).to.deep.include(results);
});

describe('play that cannot be saved', () => {
  async function playUnsaved() {
    const store = memory();
    const full = { ...store, set: () => Promise.reject(new Error('Full')) };
    const game = await startWith(full, 'answer="crane"');
    expect(game.find('.failed')).to.equal(null);
    await game.guess('moist');
    await until(
      () => textOf(game.find('.failed p')) === 'Your progress cannot be saved.',
      'The player was not told',
    );
    return { game, mend: () => (full.set = store.set) };
  }

  it('is said once', async () => {
    const { game } = await playUnsaved();
    expect(await axeFaults(game.element)).to.eql([]);
    await click(buttonIn(game, 'OK'));
    await game.guess('crane');
    await figuresOf(game);
    expect(Boolean(game.find('.failed'))).to.equal(false);
  });

  it('is no longer said once it is saved', async () => {
    const { game, mend } = await playUnsaved();
    mend();
    await comeBack();
    await until(() => !game.find('.failed'), 'The notice stayed');
  });
});

describe('an import', () => {
  async function importWin(game) {
    await openPanel(game, 'statistics');
    const results = { '2026-03-10': { at: 5, won: true, guesses: 3, date: '2026-03-10' } };
    const files = new DataTransfer();
    files.items.add(
      new File(
        [JSON.stringify({ version: 1, series: 'jordle:daily:Jordle:en', results, games: {} })],
        'a.json',
      ),
    );
    Object.assign(game.find('[type=file]'), { files: files.files }).dispatchEvent(new Event('change'));
    await until(() => textOf(game.find('dialog [role=status]')), 'The import said nothing');
    return textOf(game.find('dialog [role=status]'));
  }

  it('says so when it cannot be stored', async () => {
    const game = await startWith({ ...memory(), set: () => Promise.reject(new Error('Full')) }, DAILY);
    expect(await importWin(game)).to.contain('cannot be saved');
  });

  it('of today’s win shows the daily, and its day in the archive, as solved', async () => {
    let game = await startGame(DAILY);
    expect(await importWin(game)).to.equal('Your statistics were imported.');
    expect(game.state.phase).to.equal('won');
    game = await reopen(game);
    expect([game.state.phase, game.grid.words, await figuresOf(game)]).to.eql([
      'won',
      ['MOIST'],
      '1 100% 1 1',
    ]);
    expect(await axeFaults(game.element)).to.eql([]);
    await openPanel(game, 'archive');
    expect(game.find('[value="2026-03-10"]').part.value).to.equal('day correct');
  });
});

it('does not take one daily for solved because another in its series is', async () => {
  const first = await startGame(DAILY);
  await first.guess('moist');
  expect((await reopen(first, DAILY.replace('moist', 'brace'))).state.phase).to.equal('playing');
});
