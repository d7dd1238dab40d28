import { expect } from '@open-wc/testing';
import { MISSES, mountGame, startGame } from './support/game.js';
import { press, textOf, type } from './support/page.js';

describe('the welcome screen', () => {
  it('shows the name and Play, which opens an empty game that takes keys', async () => {
    const game = await mountGame();
    expect(game.heading).to.equal('Jordle');
    expect(textOf(game.part('play-button'))).to.equal('Play');
    expect(game.part('grid')).to.equal(null);

    await game.clickPlay();
    expect(game.grid.size).to.eql([6, 5]);
    expect(game.status).to.equal('Try guessing a word!');
    expect(textOf(game.part('instructions-button'))).to.equal('Instructions');
    expect(textOf(game.part('restart-button'))).to.equal('Restart');
    await type('ab');
    expect(game.grid.words).to.eql(['AB']);
  });

  it('is left by Enter on Play, which is no guess', async () => {
    const game = await mountGame('answer="crane"');
    game.element.focus();
    await press('Enter');
    expect(game.alert).to.equal('');
    await game.enter('crane');
    expect(game.state.phase).to.equal('won');
  });
});

describe('a row', () => {
  it('fills from the left with letters of either case, up to its end', async () => {
    const game = await startGame();
    await type('a1B-! c?defg');
    expect(game.grid.words).to.eql(['ABCDE']);
    expect(game.state.draft).to.equal('abcde');
  });

  it('loses one letter to Backspace, and never a scored one', async () => {
    const game = await startGame();
    await game.enter('moist');
    await type('ab');
    await press('Backspace');
    expect(game.grid.words).to.eql(['MOIST', 'A']);
    await press('Backspace', 'Backspace');
    expect(game.grid.words).to.eql(['MOIST']);
  });

  for (const [answer, guess, marks] of [
    ['those', 'geese', 'iiigg'],
    ['dread', 'added', 'yyiyg'],
    ['erase', 'speed', 'yiyyi'],
    ['allow', 'lolly', 'yygii'],
  ]) {
    it(`shows ${marks} for ${guess} against ${answer}`, async () => {
      const game = await startGame(`answer="${answer}"`);
      await game.enter(guess);
      expect(game.grid.marks).to.eql([marks]);
    });
  }

  it('is announced once scored', async () => {
    const game = await startGame();
    await game.enter('carts');
    expect(game.announcement).to.equal(
      'Row 1: C correct, A elsewhere, R elsewhere, T absent, S absent. 5 tries left.',
    );
  });

  it('leaves on each key the best mark that it has had', async () => {
    const game = await startGame();
    await game.enter('carts');
    expect(game.keyMarks('cartz')).to.equal('gyyi-');
    await game.enter('track', 'error');
    expect(game.keyMarks('cartz')).to.equal('gggi-');
    expect(game.key('t').getAttribute('aria-label')).to.equal('T absent');
  });
});

describe('a refused guess', () => {
  for (const played of [0, 2, 5]) {
    it(`raises an alert and costs no turn on row ${played + 1}`, async () => {
      const game = await startGame('answer="crane" dictionary="on"');
      await game.guess(...MISSES.slice(0, played));
      await game.enter('qqq');
      expect(game.alert).to.equal('The word has 5 letters.');
      expect(game.find('[role=alert]').offsetHeight).to.be.above(16);
      await game.enter('qq');
      expect(game.alert).to.equal('QQQQQ is not in the dictionary.');
      expect(game.state).to.include({ phase: 'playing', draft: 'qqqqq' });
      expect(game.state.rows).to.have.length(played);
      await press('Backspace');
      expect(game.alert).to.equal('');
    });
  }

  it('changes the alert each time, so that a screen reader says it again', async () => {
    const game = await startGame();
    let before = '';
    for (let time = 0; time < 3; time++) {
      await press('Enter');
      const { textContent } = game.find('[role=alert]');
      expect(textContent).to.include('The word has 5 letters.').and.not.equal(before);
      before = textContent;
    }
  });

  it('keeps its alert when a digit is typed', async () => {
    const game = await startGame();
    await game.enter('ab');
    await type('1');
    expect(game.alert).to.equal('The word has 5 letters.');
  });
});

describe('the end', () => {
  it('congratulates a win on the last row, and takes no more letters', async () => {
    const game = await startGame();
    await game.guess(...MISSES.slice(0, 5));
    await game.enter('crane');
    expect(game.status).to.equal('Congrats! You guessed the word!');
    await type('ab');
    expect(game.state).to.include({ phase: 'won', draft: '' });
  });

  it('tells the word after six misses', async () => {
    const game = await startGame();
    await game.enter(...MISSES);
    expect(game.status).to.equal('The word was CRANE.');
    expect(game.state.phase).to.equal('lost');
  });

  it('is reached by an own answer that no dictionary holds', async () => {
    const game = await startGame('answer="zorbl" dictionary="on"');
    await game.enter('zorbl');
    expect(game.state.phase).to.equal('won');
  });

  it('leaves the element as high as it was at the welcome', async () => {
    const game = await mountGame('answer="crane"');
    const height = game.element.offsetHeight;
    await game.guess('moist');
    expect(game.element.offsetHeight).to.equal(height);
    await game.guess('crane');
    expect(game.element.offsetHeight).to.equal(height);
  });
});

describe('Restart', () => {
  it('clears the grid, the keys and the alert, and plays a fixed answer again', async () => {
    const game = await startGame();
    await game.enter('carts', 'ab');
    await game.clickRestart();
    expect(game.grid.words).to.eql([]);
    expect(game.keyMarks('carts')).to.equal('-----');
    expect(game.alert).to.equal('');
    await game.enter('crane');
    expect(game.grid.marks).to.eql(['ggggg']);
  });

  it('picks another word and restores the first message', async () => {
    const game = await startGame('max-guesses="1"');
    await game.enter('aahed');
    const first = game.state.answer;
    await game.clickRestart();
    expect(game.status).to.equal('Try guessing a word!');
    await game.enter('aahed');
    expect(game.state.answer)
      .to.match(/^[a-z]{5}$/)
      .and.not.equal(first);
  });

  it('leaves no row of the last game for a screen reader to find', async () => {
    const game = await startGame();
    await game.enter('carts');
    await game.clickRestart();
    expect(game.announcement).not.to.include('Row 1');
  });
});

it('shows the instructions over a game that stays as it was', async () => {
  const game = await startGame();
  await game.enter('carts');
  await type('cr');
  const before = game.state;
  await game.openHelp();
  expect(game.help.text).to.include('Repeated letters');
  await type('xyz');
  await press('Backspace');
  await game.help.escape();
  expect(game.state).to.eql(before);
  expect(game.grid.words).to.eql(['CARTS', 'CR']);
});
