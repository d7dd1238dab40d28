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

/** Opening a frame is slow, so each test puts its games in one, by turns. */
const openFrame = () => openInWindow(SCREENS[0], '<main></main>');

async function show(main, screen, words, attributes) {
  await resizeWindow(main, screen);
  main.innerHTML = `<jordle-word-search ${attributes} seed="a" storage="none"></jordle-word-search>`;
  const game = new SearchHarness(Object.assign(main.firstElementChild, { words }));
  const { element } = game;
  if (element.lang) await until(() => game.all('.root')[0]?.lang === element.lang, 'No translation came');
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

it('a word search is readable and in view', async () => {
  const main = await openFrame();
  for (const [name, words, attributes] of [
    ['25 phrases, in French', entries(FRENCH), 'lang="fr" accents="required" fill'],
    ['definitions, in German', entries(DEFINITIONS), 'lang="de" word-lang="en" show="clues"'],
    ['digraphs', WELSH, 'word-lang="cy" digraphs="on"'],
    ['Arabic', entries(ARABIC.slice(0, 5)), 'lang="ar" fill'],
    ['pictures', SHAPES, 'show="clues" fill'],
  ]) {
    const game = await show(main, SCREENS[0], words, attributes);
    const onScreens = async (screens) => {
      for (const screen of screens) {
        await resizeWindow(game.element, screen);
        expect(faults(game), `${name}, ${game.state.phase}, ${screen}`).to.eql([]);
      }
    };
    await onScreens(SCREENS);
    hint(game, 2 * words.length);
    await until(() => game.part('result'), 'The result did not show');
    await onScreens([SCREENS[0], SCREENS[3]]);
  }
}).timeout(90_000);

it('nothing moves while words are found', async () => {
  const main = await openFrame();
  for (const [screen, shown] of [
    [[320, 568], 'clues'],
    [[667, 320], 'words'],
  ]) {
    const game = await show(main, screen, entries(FRENCH), `word-lang="fr" show="${shown}"`);
    const places = () =>
      game
        .all('[part~=board], [part~=word]')
        .map((box) => [box.offsetLeft, box.offsetTop, box.offsetWidth, box.offsetHeight].join());
    const before = places();
    hint(game, 2 * FRENCH.length - 1);
    await drawn(game.element);
    expect(places(), shown).to.eql(before);
    expect(isInView(game.all('[part~=word]').at(-1)), 'the word that has a hint').to.equal(true);
  }
});

it('a grid too large for a phone can be moved, and follows the keys', async () => {
  const game = await show(await openFrame(), [320, 400], ['cat', 'dog'], 'size="24"');
  const touchAction = () => getComputedStyle(game.all('[role=grid]')[0]).touchAction;
  expect(touchAction()).to.equal('manipulation');
  game.element.focus();
  await press('End', 'PageDown');
  expect(isInView(game.cell([23, 23]))).to.equal(true);
  await resizeWindow(game.element, [800, 600]);
  await until(() => touchAction() === 'pinch-zoom', 'A finger would still move the page');
});
