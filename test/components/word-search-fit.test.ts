import { expect } from '@open-wc/testing';
import { ARABIC, DEFINITIONS, FRENCH, PICTURES } from './support/card-lists.js';
import {
  drawn,
  isInView,
  openInWindow,
  overlap,
  partsOutOfView,
  readingFaults,
  resizeWindow,
  SCREENS,
  smallTargets,
} from './support/fit.js';
import { press, until } from './support/page.js';
import { SearchHarness } from './support/word-search.js';

const entries = (pairs) => pairs.map(([word, clue]) => ({ word, clue }));
const WELSH = ['llyfr', 'ysgol', 'chwarae', 'dydd', 'ffrind', 'rhaeadr', 'llong', 'pysgodyn'];
const SHAPES = PICTURES.map(([{ image }, word]) => ({ word, image }));

async function open(screen, words, attributes) {
  const markup = `<jordle-word-search ${attributes} seed="a" storage="none"></jordle-word-search>`;
  const game = new SearchHarness(Object.assign(await openInWindow(screen, markup), { words }));
  const { element } = game;
  if (element.lang) await until(() => game.all('.root')[0].lang === element.lang, 'No translation came');
  element.play();
  await game.reach('playing');
  await drawn(element);
  return game;
}

function faults(game) {
  const { element } = game;
  const [table, list] = game.all('.table, .list');
  return [
    ...readingFaults(element),
    ...smallTargets(element),
    ...partsOutOfView(element, 'board', 'status', 'progress', 'timer', 'restart-button', 'again-button'),
    !isInView(game.part('board')) && 'The grid has to be scrolled',
    !isInView(game.part('result') ?? game.part('word')) && 'The list has no room',
    list.scrollWidth > list.clientWidth + 1 && 'The list is too wide',
    overlap(table, list) && 'The list covers the grid',
  ].filter(Boolean);
}

/** Each hint shows a word's start, or gives the word. */
const hint = (game, times) => Array.from({ length: times }, () => game.part('hint-button').click());

describe('a word search is readable and in view', () => {
  for (const [name, words, attributes] of [
    ['25 phrases, in French', entries(FRENCH), 'lang="fr" accents="required" fill'],
    ['definitions, in German', entries(DEFINITIONS), 'lang="de" word-lang="en" show="clues"'],
    ['digraphs', WELSH, 'word-lang="cy" digraphs="on"'],
    ['Arabic', entries(ARABIC.slice(0, 5)), 'lang="ar" fill'],
    ['pictures', SHAPES, 'show="clues" fill'],
  ])
    it(`with ${name}`, async () => {
      const game = await open(SCREENS[0], words, attributes);
      const onScreens = async (screens) => {
        for (const screen of screens) {
          await resizeWindow(game.element, screen);
          expect(faults(game), `${game.state.phase}, ${screen}`).to.eql([]);
        }
      };
      await onScreens(SCREENS);
      hint(game, 2 * words.length);
      await until(() => game.part('result'), 'The result did not show');
      await onScreens([SCREENS[0], SCREENS[3]]);
    }).timeout(60_000);
});

describe('nothing moves while words are found', () => {
  for (const [screen, show] of [
    [[320, 568], 'clues'],
    [[667, 320], 'words'],
  ])
    it(`${screen}, ${show}`, async () => {
      const game = await open(screen, entries(FRENCH), `word-lang="fr" show="${show}"`);
      const places = () =>
        game
          .all('[part~=board], [part~=word]')
          .map((box) => [box.offsetLeft, box.offsetTop, box.offsetWidth, box.offsetHeight].join());
      const before = places();
      hint(game, 2 * FRENCH.length - 1);
      await drawn(game.element);
      expect(places()).to.eql(before);
      expect(isInView(game.all('[part~=word]').at(-1)), 'the word that has a hint').to.equal(true);
    });
});

it('a grid too large for a phone can be moved, and follows the keys', async () => {
  const game = await open([320, 568], ['cat', 'dog'], 'size="30"');
  const touchAction = () => getComputedStyle(game.all('[role=grid]')[0]).touchAction;
  expect(touchAction()).to.equal('manipulation');
  game.element.focus();
  await press('End', 'PageDown');
  expect(isInView(game.cell([29, 29]))).to.equal(true);
  await resizeWindow(game.element, [800, 600]);
  await until(() => touchAction() === 'pinch-zoom', 'A finger would still move the page');
});
