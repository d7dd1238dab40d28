// What the word game says about itself is true and complete.
import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { DAILY, figuresOf, openDay, openPanel, reopen, setDay } from './support/daily.js';
import { MISSES, startGame } from './support/game.js';
import { click, press, record, textOf, until } from './support/page.js';

async function shared(game, inWords = false) {
  const texts = record(game.element, 'jordle-share', ({ detail }) => detail.text);
  await until(() => game.part('share-button'), 'There is no Share button');
  await click(inWords ? game.find('.note .link:last-child') : game.part('share-button'));
  await until(() => texts.length, 'Nothing was shared');
  return texts[0];
}

beforeEach(() => setDay('10'));

it('shows the tries that are left', async () => {
  const game = await startGame();
  await game.guess(...MISSES.slice(0, 5));
  expect(game.status).to.equal('1 try left.');
});

it('shares a finished list as a whole', async () => {
  const game = await startGame('mode="list" heading="Animals" max-guesses="1" words="vole\nox\nstoat"');
  for (const word of ['vole', 'ax', 'stoat']) {
    await game.guess(word);
    game.element.next();
  }
  expect(await shared(game)).to.equal('Animals 2/3\n🟢⚪🟢');
  expect(await shared(game, true)).to.equal('Animals: You found 2 of 3 words.');
});

it('marks practice as practice, on screen and when shared', async () => {
  const game = await startGame(DAILY);
  await game.clickRestart();
  expect(textOf(game.find('.caption'))).to.equal('Practice not counted Today’s puzzle');
  expect(await axeFaults(game.element)).to.eql([]);
  await game.guess('crane');
  expect(await shared(game)).to.match(/^Jordle \(Practice\) 1\/6/);
});

describe('the archive', () => {
  it('tells won, lost, unfinished and late days apart', async () => {
    const attributes = `${DAILY} max-guesses="2"`;
    let game;
    for (const [day, ...words] of [['09', 'crane'], ['10', 'crane', 'think'], ['11', 'crane'], ['14']]) {
      setDay(day);
      game = await (game ? reopen(game, attributes) : startGame(attributes));
      await game.guess(...words);
    }
    await openDay(game, '2026-03-13');
    expect(textOf(game.find('.caption'))).to.contain('not counted');
    await game.guess('plumb');
    await figuresOf(game);
    await openPanel(game, 'archive');
    const days = [...game.find('.calendar').querySelectorAll('button')];
    expect(days.map(({ part, ariaLabel }) => [part.value, ariaLabel.split(': ')[1]])).to.eql([
      ['day correct', 'solved'],
      ['day present lost', 'not solved'],
      ['day present late', 'not finished, not counted'],
      ['day correct late', 'solved, not counted'],
      ['day', undefined],
    ]);
    expect(await axeFaults(game.element)).to.eql([]);
  });

  it('lights no bar for its win, and names itself when shared', async () => {
    const game = await startGame(DAILY);
    await openDay(game, '2026-03-09');
    await game.guess('crane');
    await figuresOf(game);
    await openPanel(game, 'statistics');
    expect(Boolean(game.find('.chart .latest'))).to.equal(false);
    await press('Escape');
    expect(await shared(game)).to.match(/^Jordle #1 \(Archive\) 1\/6/);
  });

  it('still opens a day after a setting has changed under it', async () => {
    const game = await startGame(DAILY);
    await openPanel(game, 'archive');
    await game.set({ 'max-guesses': '4' });
    await click(game.find('[value="2026-03-09"]'));
    expect(game.state.date).to.equal('2026-03-09');
  });
});

describe('a page’s listener', () => {
  it('finds the error when it hears that there is no puzzle, and can mend it there', async () => {
    setDay('12');
    const heard = record(document, 'jordle-warning', ({ target, detail }) => {
      if (detail.code !== 'no-puzzle') return undefined;
      const { phase } = target.state;
      target.fallback = 'built-in';
      return { phase, marks: target.guess('aahed') };
    });
    await startGame(DAILY);
    expect([heard[0].phase, (await heard[0].marks).length]).to.eql(['error', 5]);
  });

  it('gets the statistics of the game that ended, though it has changed the series', async () => {
    const game = await startGame();
    record(game.element, 'jordle-guess', () => Object.assign(game.element, { storageKey: 'next' }).restart());
    const played = record(game.element, 'jordle-end', ({ detail }) => detail.stats.played);
    await game.guess('crane');
    expect(played).to.eql([1]);
  });
});
