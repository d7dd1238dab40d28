import { expect } from '@open-wc/testing';
import { mountGames, startGame } from './support/game.js';
import { chord, click, deepAll, focused, listen, press, record, type, until } from './support/page.js';

const CRANE = '<jordle-game answer="crane" skip-welcome></jordle-game>';

describe('shortcuts', () => {
  for (const [modifiers, key] of [
    [['Control'], 'r'],
    [['Meta'], 'l'],
    [['Control', 'Shift'], 'R'],
  ]) {
    it(`leaves ${modifiers.join('+')}+${key} to the browser`, async () => {
      const game = await startGame();
      const untouched = [];
      listen(window, 'keydown', (event) => {
        if (event.key === key) untouched.push(!event.defaultPrevented);
        // Or the browser would reload the tests.
        event.preventDefault();
      });
      await chord(modifiers, key);
      expect(untouched).to.eql([true]);
      expect(game.state.draft).to.equal('');
    });
  }

  it("hides the letters that it takes from the page's listeners", async () => {
    const game = await startGame();
    const seen = ['keydown', 'keypress', 'keyup'].map((name) => record(document, name, ({ key }) => key));
    await type('s');
    expect(game.state.draft).to.equal('s');
    expect(seen.flat()).to.eql([]);
  });
});

describe('Enter', () => {
  const clicks = {
    'an on-screen key': (game) => game.clickKeys('x', 'Backspace'),
    Restart: (game) => game.clickRestart(),
    'Close in the help': (game) => game.openHelp().then(() => game.help.clickClose()),
  };
  for (const [name, act] of Object.entries(clicks)) {
    it(`submits once, and fires no button, after a click on ${name}`, async () => {
      const game = await startGame();
      await act(game);
      const fired = record(game.element, 'click');
      await game.enter('moist');
      expect(game.grid.words).to.eql(['MOIST']);
      expect(game.grid.marks).to.eql(['iiiii']);
      expect(fired).to.eql([]);
    });
  }

  it('fires a button that was reached by Tab, and makes no guess', async () => {
    const game = await startGame();
    const guesses = record(game.element, 'jordle-guess');
    await type('moist');
    await chord(['Shift'], 'Tab');
    expect(focused() === game.part('restart-button')).to.equal(true);
    await press('Enter');
    expect(game.grid.words).to.eql([]);
    expect(guesses).to.eql([]);
  });

  it('submits a word typed after the help was opened and closed by keys', async () => {
    const game = await startGame();
    game.part('instructions-button').focus();
    await press('Enter');
    await until(() => game.help.isOpen, 'The help did not open');
    await game.help.escape();
    await game.enter('moist');
    expect(game.grid.marks).to.eql(['iiiii']);
    expect(game.help.isOpen).to.equal(false);
  });

  it('submits from the number pad', async () => {
    const game = await startGame();
    await type('moist');
    await press('NumpadEnter');
    expect(game.grid.marks).to.eql(['iiiii']);
  });

  it('does not submit a form round the game', async () => {
    const [game] = await mountGames(`<form>${CRANE}<button>Send</button></form>`);
    const sent = record(document, 'submit', (event) => event.preventDefault());
    game.element.focus();
    await game.enter('moist');
    await game.clickKeys('a');
    expect(game.grid.words).to.eql(['MOIST', 'A']);
    expect(sent).to.eql([]);
  });
});

describe('the on-screen keyboard', () => {
  it('plays a word, with two letters for two quick clicks', async () => {
    const game = await startGame();
    await game.clickKeys(...'geex', 'Backspace', ...'se', 'Enter');
    expect(game.state.rows).to.eql([{ guess: 'geese', marks: 'iiiig' }]);
  });

  it('is one tab stop, with arrow keys inside it', async () => {
    const [game] = await mountGames(`${CRANE}<input id="next">`);
    game.element.focus();
    await press('Tab', 'ArrowRight');
    // The first arrow waits for a lazy file.
    await until(() => focused().value === 'w', 'The focus did not move');
    await press('Enter', 'Home', 'ArrowDown', 'Space');
    expect(game.state.draft).to.equal('wa');
    await press('Tab');
    expect(focused().id).to.equal('next');
  });

  it('writes only to the keys that a guess marks, and keeps the focus on its key', async () => {
    const game = await startGame();
    await press('Tab', 'ArrowRight');
    const written = new Set();
    const observer = new MutationObserver((all) => all.forEach(({ target }) => written.add(target.value)));
    observer.observe(game.part('keyboard'), { subtree: true, attributes: true, childList: true });
    await game.guess('moist');
    observer.disconnect();
    expect([...written].sort()).to.eql([...'imost']);
    expect(focused().value).to.equal('w');
  });

  it('keeps the focus on a key when a language brings more keys', async () => {
    const game = await startGame();
    await press('Tab', 'ArrowRight');
    await game.set({ 'word-lang': 'es' });
    expect(game.keyRows).to.eql(['qwertyuiop', 'asdfghjklñ', 'zxcvbnm']);
    await press('Enter');
    expect(game.state.draft).to.equal('w');
  });

  it('hands the focus to the game when another layout moves its key', async () => {
    const game = await startGame();
    await press('Tab');
    await game.set({ keyboard: 'abc' });
    await game.enter('moist');
    expect(game.grid.marks).to.eql(['iiiii']);
  });

  it('follows new messages, and comes back unmarked after a finished game', async () => {
    const game = await startGame();
    await game.guess('react', 'crane');
    game.element.messages = { enter: 'Go', backspace: 'Undo', keyboard: 'Letters' };
    await game.clickRestart();
    expect(game.keyMarks('react')).to.equal('-----');
    expect([game.key('r'), game.key('Backspace'), game.part('keyboard')].map((one) => one.ariaLabel)).to.eql([
      null,
      'Undo',
      'Letters',
    ]);
    expect(game.key('Enter').textContent).to.equal('Go');
    expect(game.key('Backspace').querySelectorAll('svg')).to.have.length(1);
  });
});

describe('whose keys they are', () => {
  for (const scope of ['focus', 'page']) {
    it(`gets nothing from a comment box or a second game, with key-scope="${scope}"`, async () => {
      const [first, second] = await mountGames(`${CRANE}${CRANE}<textarea></textarea>`);
      await first.set({ 'key-scope': scope });
      const box = document.querySelector('textarea');
      await click(box);
      await type('hi');
      await click(second.part('grid'));
      await type('ab');
      expect([first.state.draft, second.state.draft, box.value]).to.eql(['', 'ab', 'hi']);
    });
  }

  it('takes keys typed outside any control only with key-scope="page"', async () => {
    const [game] = await mountGames(CRANE);
    await type('ab');
    expect(game.state.draft).to.equal('');
    await game.set({ 'key-scope': 'page' });
    await game.enter('moist');
    expect(game.grid.marks).to.eql(['iiiii']);
  });

  it('takes no page keys while hidden or once removed', async () => {
    const [game] = await mountGames(CRANE);
    await game.set({ 'key-scope': 'page', hidden: '' });
    await type('a');
    await game.set({ hidden: null });
    game.element.remove();
    await type('b');
    expect(game.state.draft).to.equal('');
  });
});

it('loses no key of words typed at full speed, during the reveal', async () => {
  const game = await startGame('answer="crane" dictionary="on"');
  await type('moist\nlousy\ncr');
  expect(game.grid.words).to.eql(['MOIST', 'LOUSY', 'CR']);
});

it('asks a browser that translates the page to leave tiles and keys alone', async () => {
  const game = await startGame();
  const faces = deepAll(game.element, '[part~=tile], [part~=key]');
  expect(faces).to.have.length(30 + 28);
  expect(faces.filter((face) => face.translate)).to.have.length(0);
});
