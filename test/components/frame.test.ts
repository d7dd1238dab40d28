import { expect } from '@open-wc/testing';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { axeFaults } from './support/axe.js';
import { mountBoard } from './support/concentration.js';
import { mountGame, mountGames, startGame } from './support/game.js';
import {
  click,
  deepAll,
  focused,
  listen,
  mount,
  record,
  settle,
  textOf,
  type,
  until,
} from './support/page.js';

const PICTURE = '/demo/icon.svg';
const BROKEN = 'data:image/png,broken';
const DATA_PICTURE = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')}`;

const boxOf = (element) => element.getBoundingClientRect();
const loaded = (find) => until(() => find()?.naturalWidth, 'The picture did not load');
const shownPictures = ({ element }) => deepAll(element, 'img').filter((picture) => picture.checkVisibility());

for (const [tag, open, art] of [
  ['jordle-game', mountGame, 'img[src$="jordleImage.jpg"]'],
  ['concentration-board', mountBoard, '.art'],
]) {
  describe(`the welcome screen of <${tag}>`, () => {
    it('has the game’s own picture, and leads to the instructions and back', async () => {
      const game = await open('');
      expect(game.part('welcome').firstElementChild.matches(art)).to.equal(true);
      expect(await axeFaults(game.element)).to.eql([]);
      await click(game.part('instructions-button'));
      await until(() => deepAll(game.element, 'dialog:modal').length, 'The help did not open');
      await click(deepAll(game.element, 'dialog button')[0]);
      expect([deepAll(game.element, 'dialog:modal').length, game.state.phase]).to.eql([0, 'welcome']);
    });

    it('takes the page’s picture, or none, and hides one that is broken', async () => {
      const game = await open(`welcome-image="${BROKEN}"`);
      await until(() => !shownPictures(game).length, 'The broken picture still shows');
      game.element.welcomeImage = PICTURE;
      await loaded(() => shownPictures(game)[0]);
      expect(boxOf(shownPictures(game)[0]).toJSON()).to.eql(boxOf(game.part('welcome')).toJSON());
      expect(deepAll(game.element, art)).to.eql([]);
      game.element.welcomeImage = 'none';
      await settle();
      expect(deepAll(game.element, `img, ${art}`)).to.eql([]);
    });

    it('shows a logo beside the heading, also in the bar, where a broken one takes no room', async () => {
      const game = await open(`logo="${PICTURE}" heading="Gazette"`);
      const heading = () => boxOf(deepAll(game.element, 'h2 bdi')[0]);
      for (const screen of ['welcome', 'bar']) {
        await loaded(() => game.part('logo'));
        expect(heading().left - boxOf(game.part('logo')).right, screen).to.be.within(0, 24);
        expect(await axeFaults(game.element)).to.eql([]);
        game.element.play();
        await settle();
      }
      game.element.logo = BROKEN;
      await until(() => !game.part('logo').checkVisibility(), 'The broken logo still shows');
      const { left } = heading();
      game.element.logo = undefined;
      await settle();
      expect(heading().left).to.equal(left);
    });
  });
}

it('the card game’s picture is in the page’s colours', async () => {
  const board = await mountBoard('style="--jordle-card: rgb(1, 2, 3); --jordle-matched: rgb(4, 5, 6)"');
  const colors = board.all('.art > *').map((card) => getComputedStyle(card).backgroundColor);
  expect([...new Set(colors)]).to.eql(['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
});

describe('a picture as a clue', () => {
  const withClue = (clue) => `mode="list" words="fox\t${clue}\nowl\tHoots"`;
  const pictureOf = (game) => game.part('clue').querySelector('img');

  it('shows, under a name that gives nothing away', async () => {
    const game = await startGame(withClue(PICTURE));
    await loaded(() => pictureOf(game));
    expect([pictureOf(game).alt, textOf(game.part('clue'))]).to.eql(['Picture', '']);
    expect(boxOf(pictureOf(game)).height).to.be.above(80);
    expect(await axeFaults(game.element)).to.eql([]);
  });

  for (const [clue, shown] of [
    ['/package.json/red fox.svg', 'Picture'],
    ['fox.svg', 'Picture'],
    ['Its logo is in logo.png', 'Its logo is in logo.png'],
  ]) {
    it(`shows "${shown}" if "${clue}" does not load, with one warning`, async () => {
      const warnings = record(document, 'jordle-warning', ({ detail }) => detail.code);
      const game = await startGame(withClue(clue));
      await until(() => !pictureOf(game), 'The broken picture still shows');
      await game.guess('cat');
      expect([textOf(game.part('clue')), warnings]).to.eql([shown, ['broken-image']]);
    });
  }

  it('is loaded for a puzzle code only if it is inside the code', async () => {
    const words = [
      { word: 'fox', clue: DATA_PICTURE },
      { word: 'owl', clue: '/demo/icon.svg?from-a-code' },
    ];
    const game = await startGame(`puzzle="${await encodePuzzle({ game: 'jordle', mode: 'list', words })}"`);
    await loaded(() => pictureOf(game));
    await game.guess('fox');
    game.element.next();
    await settle();
    expect([pictureOf(game), textOf(game.part('clue'))]).to.eql([null, 'Picture']);
  });
});

it('axe finds nothing in a wrapped phrase that scrolls, upright or side by side, in play or finished', async () => {
  const game = await startGame('answer="national monument" fill style="width: 320px; height: 420px"');
  await game.guess('nationalmovement');
  await until(
    () => game.find('.board').scrollHeight > game.find('.board').clientHeight,
    'It does not scroll',
  );
  expect(await axeFaults(game.element)).to.eql([]);
  game.element.style.cssText = 'width: 667px; height: 320px';
  await game.guess('nationalmonument');
  await until(() => game.part('share-button'), 'The result did not show');
  expect(await axeFaults(game.element)).to.eql([]);
});

describe('a letter typed with Alt', () => {
  afterEach(() => delete navigator.platform);

  for (const [name, platform, init, draft] of [
    ['is the browser’s on a Cyrillic layout', 'Win32', { key: 'в', code: 'KeyD', altKey: true }, ''],
    ['types with AltGr', 'Linux x86_64', { key: 'ł', modifierAltGraph: true }, 'ł'],
    ['types with Ctrl as well, as on Windows', 'Win32', { key: 'ł', altKey: true, ctrlKey: true }, 'ł'],
    ['types with a Mac’s Option', 'MacIntel', { key: 'ł', altKey: true }, 'ł'],
  ]) {
    it(name, async () => {
      Object.defineProperty(navigator, 'platform', { value: platform, configurable: true });
      const game = await startGame();
      const event = new KeyboardEvent('keydown', {
        ...init,
        bubbles: true,
        composed: true,
        cancelable: true,
      });
      focused().dispatchEvent(event);
      expect([game.state.draft, event.defaultPrevented]).to.eql([draft, Boolean(draft)]);
    });
  }
});

it('a plain keydown event, as autofill sends, is ignored', async () => {
  const errors = [];
  listen(window, 'error', ({ message }) => errors.push(message));
  const game = await startGame('answer="crane" key-scope="page"', '<input slot="finish">');
  for (const target of [game.element.firstElementChild, document.body])
    target.dispatchEvent(new Event('keydown', { bubbles: true }));
  expect([errors, game.state.draft]).to.eql([[], '']);
});

describe('the focus', () => {
  const AGAIN = '<p slot="finish"><button>Again</button></p>';

  for (const [place, find] of [
    ['the grid', (game) => game.find('.board input')],
    ['the result', (game) => game.part('share-button')],
    ['the finish slot', (game) => game.element.querySelector('button')],
  ]) {
    it(`stays in the word game after restart() from ${place}`, async () => {
      const game = await startGame('answer="crane"', AGAIN);
      await game.guess('crane');
      await until(() => game.part('share-button'), 'The result did not show');
      find(game).focus();
      game.element.restart();
      await settle();
      await type('ab');
      expect(game.state.draft).to.equal('ab');
    });
  }

  it('stays in the card game after restart() from a card or the finish slot', async () => {
    const board = await mountBoard('skip-welcome size="2" preview-seconds="0"');
    board.element.innerHTML = AGAIN;
    for (const isOver of [false, true]) {
      if (isOver) board.element.quit();
      await settle();
      (isOver ? board.element.querySelector('button') : board.card(2)).focus();
      board.element.restart();
      await until(() => board.state.phase === 'playing', 'The board did not load');
      await settle();
      expect(focused().part.contains('card')).to.equal(true);
    }
  });

  it('stays on its control when a game is moved', async () => {
    const [game, board] = [await startGame(), await mountBoard('skip-welcome preview-seconds="0"')];
    const elsewhere = await mount('');
    for (const control of [game.find('.board input'), game.key('q'), board.card(3)]) {
      control.focus();
      elsewhere.append(control.getRootNode().host);
      await settle();
      expect(focused() === control).to.equal(true);
    }
  });

  it('is not taken by a game that had lost it before it was moved or restarted', async () => {
    const [game] = await mountGames('<jordle-game answer="crane" skip-welcome></jordle-game><input>');
    for (const next of [document.querySelector('input'), document.body]) {
      game.element.focus();
      focused().blur();
      next.focus();
      await new Promise((later) => setTimeout(later));
      game.element.parentElement.append(game.element);
      game.element.restart();
      await settle();
      expect(focused() === next).to.equal(true);
    }
  });
});
