import { expect } from '@open-wc/testing';
import { clock } from '../../src/platform/clock.js';
import {
  buttonIn,
  comeBack,
  DAILY,
  figuresOf,
  guessesOf,
  openDay,
  openPanel,
  reachDate,
  reopen,
  SCHEDULE,
  setDay,
  setTime,
} from './support/daily.js';
import { startGame } from './support/game.js';
import { click, focused, press, record, settle, textOf, until } from './support/page.js';

async function winOn(day, word, attributes = DAILY) {
  setDay(day);
  const game = await startGame(attributes);
  await game.guess(word);
  const figures = await figuresOf(game);
  game.element.remove();
  return figures;
}

describe('a daily game', () => {
  beforeEach(() => setDay('10'));

  it('has its number and date, and counts down when it is over', async () => {
    const game = await startGame(DAILY);
    expect(game.state).to.include({ kind: 'daily', date: '2026-03-10', number: 2 });
    await game.guess('moist');
    await until(() => textOf(game.find('[role=timer]')) === 'Next puzzle in 11:59:00');
    setDay('10', '23:00');
    await until(() => textOf(game.find('[role=timer]')) === 'Next puzzle in 59:00');
  });

  it('gives a practice word on Restart, which counts for nothing', async () => {
    const game = await startGame(DAILY);
    await game.guess('think');
    await game.clickRestart();
    expect(game.state.kind).to.equal('practice');
    await game.guess('crane');
    expect(await figuresOf(game)).to.equal('0 0% 0 0');
    await click(buttonIn(game, 'Today’s puzzle'));
    await reachDate(game, '2026-03-10');
    expect(guessesOf(game)).to.eql(['think']);
  });

  it('says that there is no puzzle, warns, and offers the archive', async () => {
    setDay('12');
    const warnings = record(document, 'jordle-warning', ({ detail }) => detail.code);
    const game = await startGame(DAILY);
    expect(game.alert).to.contain('There is no puzzle today.');
    expect(warnings).to.eql(['no-puzzle']);
    await openDay(game, '2026-03-11');
    await game.guess('think');
    expect(game.state).to.include({ kind: 'archive', phase: 'won' });
    expect(await figuresOf(game)).to.equal('0 0% 0 0');
  });

  it('plays the built-in word as a fallback, and warns', async () => {
    const warnings = record(document, 'jordle-warning', ({ detail }) => detail.code);
    const game = await startGame('mode="daily" time-zone="UTC" words="2026-03-09,crane" fallback="built-in"');
    expect(await game.element.guess('plump')).to.equal('ggggg');
    expect(warnings).to.eql(['fallback-word']);
  });

  it('lists no day to come in the archive, and its arrow keys pass a gap', async () => {
    setDay('13');
    const game = await startGame(DAILY);
    await openPanel(game, 'archive');
    const days = [...game.find('.calendar').querySelectorAll('button')];
    expect(days.map(textOf)).to.eql(['9', '10', '11', '13']);
    days[2].focus();
    await press('ArrowRight');
    expect(focused().value).to.equal('2026-03-13');
  });
});

describe('a streak', () => {
  it('grows over three days, and starts again after a day skipped', async () => {
    await winOn('09', 'crane');
    await winOn('10', 'moist');
    expect(await winOn('11', 'think')).to.equal('3 100% 3 3');
    expect(await winOn('14', 'lousy')).to.equal('4 100% 1 3');
  });

  it('survives a day without a puzzle and an edit to the list', async () => {
    await winOn('11', 'think');
    expect(await winOn('13', 'brace', DAILY.replace('plumb', 'brace'))).to.equal('2 100% 2 2');
  });

  it('gains nothing from a pinned past date', async () => {
    expect(await winOn('11', 'moist', `${DAILY} date="2026-03-10"`)).to.equal('0 0% 0 0');
  });

  it('is not broken by having played a preview', async () => {
    await winOn('09', 'crane');
    expect(await winOn('09', 'moist', `${DAILY} date="2026-03-10"`)).to.equal('1 100% 1 1');
    setDay('10');
    expect(await figuresOf(await startGame(DAILY))).to.equal('2 100% 2 2');
  });
});

for (const [zone, offset] of [
  ['America/Los_Angeles', '-07:00'],
  ['Asia/Kathmandu', '+05:45'],
  ['Pacific/Kiritimati', '+14:00'],
]) {
  describe(`midnight in ${zone}`, () => {
    const attributes = `mode="daily" time-zone="${zone}" words="${SCHEDULE}"`;
    const at = (day, time) => setTime(`2026-03-${day}T${time}${offset}`);
    let game;
    beforeEach(async () => {
      at('10', '23:59');
      game = await startGame(attributes);
    });

    it('turns an untouched game, with no event to wake it', async () => {
      expect(game.state.date).to.equal('2026-03-10');
      at('11', '00:00');
      await reachDate(game, '2026-03-11');
    });

    it('takes the first key after a sleep for the new day', async () => {
      // Just after a minute has turned, so that no timer is about to look at the date.
      clock.now = () => Date.parse(`2026-03-10T22:00${offset}`);
      game.element.requestUpdate();
      await settle();
      at('11', '08:00');
      expect(await game.element.guess('think')).to.equal('ggggg');
      expect(game.state.date).to.equal('2026-03-11');
    });

    it('turns a finished game on return', async () => {
      await game.guess('moist');
      at('11', '08:00');
      await comeBack();
      await reachDate(game, '2026-03-11');
      expect(guessesOf(game)).to.eql([]);
    });

    it('counts a game for the day it began, then offers today’s', async () => {
      await game.guess('crane');
      at('11', '00:01');
      await comeBack();
      await game.guess('moist');
      expect(await figuresOf(game)).to.equal('1 100% 1 1');
      await click(game.find('.finish .pill'));
      await reachDate(game, '2026-03-11');
      await game.guess('think');
      expect(await figuresOf(game)).to.equal('2 100% 2 2');
    });
  });
}

describe('a game left at midnight', () => {
  let game;
  beforeEach(async () => {
    setDay('11', '23:59');
    game = await startGame(DAILY);
    await game.guess('crane');
  });

  it('still counts from the archive, where the new day has no puzzle', async () => {
    setDay('12', '00:01');
    game = await reopen(game);
    await openDay(game, '2026-03-11');
    await game.guess('think');
    expect(await figuresOf(game)).to.equal('1 100% 1 1');
  });

  it('gives way on a reload days later', async () => {
    setDay('13');
    expect((await reopen(game)).state.date).to.equal('2026-03-13');
  });

  it('is followed by today’s even after a practice word', async () => {
    await game.clickRestart();
    setDay('13');
    await reachDate(game, '2026-03-13');
  });

  it('turns after its element was off the page', async () => {
    await game.guess('think');
    const box = game.element.parentElement;
    game.element.remove();
    await settle();
    setDay('13');
    box.append(game.element);
    await reachDate(game, '2026-03-13');
  });
});

describe('difficulty', () => {
  it('refuses a guess by naming the letter, and takes no turn', async () => {
    const game = await startGame('answer="erase" difficulty="hard"');
    await game.enter('speed', 'stare');
    expect(game.alert).to.equal('The guess must use E 2 times.');
    expect(guessesOf(game)).to.eql(['speed']);
  });

  it('is chosen before the first guess, and comes back with the game', async () => {
    let game = await startGame('answer="erase"');
    await openPanel(game, 'settings');
    await click(game.find('[value=ultra]'));
    await press('Escape');
    await game.guess('speed');
    game = await reopen(game, 'answer="erase"');
    await game.enter('geese');
    expect(game.alert).to.equal('Letter 3 cannot be E.');
    await openPanel(game, 'settings');
    expect(game.find('[value=ultra]').matches(':checked:disabled')).to.equal(true);
  });
});
