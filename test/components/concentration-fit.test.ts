import { expect } from '@open-wc/testing';
import * as LISTS from './support/card-lists.js';
import { BoardHarness } from './support/concentration.js';
import { openInWindow, partsOutOfView, readingFaults, SCREENS } from './support/fit.js';
import { press, until } from './support/page.js';

const { ARABIC, CHINESE, DEFINITIONS, EMOJI, FIFTY, FRENCH, GERMAN, PICTURES } = LISTS;
const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWX', (letter) => [letter, letter]);

const frameOf = ({ element }) => element.ownerDocument.defaultView.frameElement;
const tableOf = (board) => board.part('board').parentElement;
const scrolls = (board) => tableOf(board).scrollHeight > tableOf(board).clientHeight + 1;
const cellOf = (board, card) => board.card(card).closest('[role=gridcell]').getBoundingClientRect();

/** Waits until the board has been measured and drawn again. */
async function drawn(board) {
  const { element } = board;
  for (let frame = 0; frame < 2; frame++)
    await new Promise(element.ownerDocument.defaultView.requestAnimationFrame);
  while (element.isUpdatePending) await element.updateComplete;
  element.shadowRoot.getAnimations().forEach((animation) => animation.finish());
}

async function open(screen, pairs, attributes = '') {
  const element = await openInWindow(
    screen,
    `<concentration-board ${attributes} seed="a" storage="none" preview-seconds="600"></concentration-board>`,
  );
  if (pairs !== LETTERS) element.pairs = pairs;
  element.play();
  const board = await new BoardHarness(element).ready();
  if (element.lang) await until(() => board.all('.root')[0].lang === element.lang, 'No translation came');
  await drawn(board);
  return board;
}

async function resize(board, [width, height]) {
  Object.assign(frameOf(board).style, { width: `${width}px`, height: `${height}px` });
  await drawn(board);
}

/** Where each card is on the board, however far that has scrolled. */
function places(board) {
  const { scrollTop } = tableOf(board);
  return board.state.cards.map((_, index) => {
    const { x, y, width, height } = cellOf(board, index + 1);
    return [x, y + scrollTop, width, height].map(Math.round).join();
  });
}

function isInSight(board, card) {
  const [cell, table] = [cellOf(board, card), tableOf(board).getBoundingClientRect()];
  return cell.top >= table.top - 1 && cell.bottom <= table.bottom + 1;
}

function faults(board) {
  const { element } = board;
  const table = tableOf(board);
  const { width, height } = cellOf(board, 1);
  const { bottom } = element.getBoundingClientRect();
  return [
    ...readingFaults(element),
    ...partsOutOfView(
      element,
      'status',
      'progress',
      'menu-button',
      'next-button',
      ...(scrolls(board) ? [] : ['card']),
    ),
    bottom > frameOf(board).clientHeight + 1 && 'The game is taller than the window',
    table.scrollWidth > table.clientWidth + 1 &&
      `The board is ${table.scrollWidth} px wide in ${table.clientWidth}`,
    Math.min(width, height) < 24 && `A card is ${width} by ${height} px`,
  ].filter(Boolean);
}

describe('a card game is readable and in view', () => {
  // The last column lists the widths of the screens on which the board may scroll.
  for (const [name, pairs, attributes, mayScroll] of [
    ['letters at size 7, for four, in German', LETTERS, 'size="7" players="4" lang="de"', []],
    ['8 terms with definitions', DEFINITIONS, '', [320, 667]],
    [
      'the same in rounds, face up, for four, in German',
      DEFINITIONS,
      'round-size="4" face-up players="4" lang="de"',
      [],
    ],
    ['25 pairs', FRENCH, '', [320, 360, 390, 667, 844]],
    ['25 pairs in rounds, in French', FRENCH, 'round-size="6" lang="fr" fill', []],
    ['50 pairs', FIFTY, 'fill', [320, 360, 390, 667, 844]],
    ['Arabic', ARABIC, 'lang="ar" round-size="3"', []],
    ['Chinese and Korean', CHINESE, '', []],
    ['emoji, in Spanish', EMOJI, 'lang="es" players="2"', []],
    ['pictures', PICTURES, 'size="3"', []],
    ['very long words', GERMAN, 'lang="pt"', [667]],
  ]) {
    it(`with ${name}`, async () => {
      const board = await open(SCREENS[0], pairs, attributes);
      const onEveryScreen = async (moment) => {
        for (const screen of SCREENS) {
          await resize(board, screen);
          expect(faults(board), `${moment}, ${screen}`).to.eql([]);
          if (moment === 'at first' && !mayScroll.includes(screen[0]))
            expect(scrolls(board), `scrolls at ${screen}`).to.equal(false);
        }
      };
      await onEveryScreen('at first');
      const moves = board.find(pairs);
      board.all('.tray button')[0]?.click();
      await board.pick(...moves.flat());
      expect(board.state.phase).to.be.oneOf(['won', 'between']);
      await onEveryScreen('at the end');
    }).timeout(60_000);
  }
});

describe('cards keep their places while they are played', () => {
  for (const screen of [
    [320, 568],
    [667, 320],
  ]) {
    for (const [name, pairs, attributes] of [
      ['letters', LETTERS, 'size="7" players="4" lang="fr"'],
      ['definitions', DEFINITIONS, 'players="2" lang="de"'],
      ['rounds', FRENCH, 'round-size="6" players="4" lang="pt"'],
    ]) {
      it(`${name}, ${screen}`, async () => {
        const board = await open(screen, pairs, attributes);
        const before = places(board);
        const moves = board.find(pairs);
        board.all('.tray button')[0].click();
        for (const card of [moves[0][1], moves[1][1], ...moves.slice(0, 4).flat()]) {
          board.element.pick(card);
          await drawn(board);
          expect(places(board), board.status).to.eql(before);
          expect([readingFaults(board.element), isInSight(board, card)], board.status).to.eql([[], true]);
        }
      });
    }
  }
});

describe('a board that scrolls', () => {
  it('holds its preview until its last cards have been seen', async () => {
    const board = await open([360, 640], FRENCH);
    expect(board.status).to.equal('Scroll down to see every card.');
    board.element.previewSeconds = 0.5;
    await new Promise((resolve) => setTimeout(resolve, 700));
    expect(board.state.phase).to.equal('preview');
    tableOf(board).scrollTop = 9999;
    await board.reach('playing');
  });

  it('keeps the focused card in view and focused, also when the phone is turned', async () => {
    const board = await open([360, 640], FIFTY, 'face-up');
    const focusedCard = () => Number(board.element.shadowRoot.activeElement.value);
    board.element.focus();
    for (const key of ['End', 'ArrowUp', 'Home', ...Array(16).fill('ArrowDown')]) {
      await press(key);
      expect(isInSight(board, focusedCard()), `${key} to ${focusedCard()}`).to.equal(true);
    }
    const card = focusedCard();
    await resize(board, [667, 320]);
    expect([focusedCard(), isInSight(board, card)]).to.eql([card, true]);
  });
});

describe('the arrow keys and the rows follow what is drawn', () => {
  for (const [screen, pairs, attributes] of [
    [[360, 640], DEFINITIONS, ''],
    [[667, 320], FRENCH, 'round-size="5"'],
    [[390, 720], ARABIC, 'lang="ar"'],
  ]) {
    it(`${screen} ${attributes}`, async () => {
      const board = await open(screen, pairs, `${attributes} face-up`);
      const middle = () => {
        const { x, y, width, height } = board.element.shadowRoot.activeElement.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const tops = board
        .all('[role=row]')
        .map((row) => new Set([...row.children].map((cell) => cell.offsetTop)));
      expect(tops.map(({ size }) => size)).to.eql(tops.map(() => 1));
      const [forward, back] = board.element.lang ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft'];
      const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
      const [first, second] = board.all('[role=row]').map((row) => row.getBoundingClientRect());
      const pitch = [cellOf(board, 2).x - cellOf(board, 1).x, second.y - first.y].map(Math.abs);
      board.element.focus();
      for (const key of [forward, 'ArrowDown', back, 'ArrowUp']) {
        const from = middle();
        await press(key);
        // Adding 0 turns -0 into 0.
        expect(
          middle().map((to, axis) => Math.round((to - from[axis]) / pitch[axis]) + 0),
          key,
        ).to.eql(WAYS[key]);
      }
    });
  }
});

it('keeps the rows and columns of a size, where they can be read', async () => {
  const board = await open([1366, 650], FRENCH, 'size="5"');
  expect([board.all('[role=row]').length, board.cardsWith('free')]).to.eql([5, [13]]);
  await resize(board, [320, 568]);
  expect(faults(board)).to.eql([]);
});
