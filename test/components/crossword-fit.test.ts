import { expect } from '@open-wc/testing';
import { FIFTEEN, puz } from '../core/support/crossword-files.js';
import { ARABIC, DEFINITIONS, FRENCH, PICTURES } from './support/card-lists.js';
import { asFile, CrosswordHarness } from './support/crossword.js';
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
import { until } from './support/page.js';

const entries = (pairs) => pairs.map(([word, clue]) => ({ word, clue }));
const DAILY = { src: asFile(puz(FIFTEEN, { title: 'The Tuesday crossword' })) };

async function open(screen, properties, attributes = '') {
  const markup = `<jordle-crossword ${attributes} storage="none"></jordle-crossword>`;
  const game = new CrosswordHarness(Object.assign(await openInWindow(screen, markup), properties));
  const { element } = game;
  if (element.lang) await until(() => game.all('.root')[0].lang === element.lang, 'No translation came');
  element.play();
  await game.reach('playing');
  await drawn(element);
  return game;
}

function faults(game) {
  const { element } = game;
  const panel = game.part('result') ?? game.part('clue');
  return [
    ...readingFaults(element),
    // A row of twelve keys has no room for 24 px each on the smallest phone.
    ...smallTargets(element).filter((fault) => !/^\p{L} is 2\d\.\d by (2[4-9]|[3-9]\d)/u.test(fault)),
    ...partsOutOfView(element, 'clue', 'key', 'timer', 'restart-button', 'again-button'),
    !isInView(game.part('cursor') ?? panel) && 'The cursor is out of view',
    !isInView(panel) && 'The clue or the result is out of view',
    overlap(game.all('.table')[0], panel) && 'The grid is covered',
  ].filter(Boolean);
}

describe('a crossword is readable and in view', () => {
  for (const [name, properties, attributes] of [
    ['25 phrases, in French', { words: entries(FRENCH) }, 'lang="fr" accents="required" fill'],
    ['definitions, in German', { words: entries(DEFINITIONS) }, 'lang="de" word-lang="en"'],
    ['Arabic', { words: entries(ARABIC.slice(0, 5)) }, 'lang="ar" fill'],
    ['pictures', { words: PICTURES.map(([{ image }, word]) => ({ word, image })) }, 'fill'],
    ['a daily’s grid', DAILY, ''],
  ])
    it(`with ${name}`, async () => {
      const game = await open(SCREENS[0], properties, attributes);
      const onScreens = async (screens) => {
        for (const screen of screens) {
          await resizeWindow(game.element, screen);
          game.part('previous-button')?.click();
          await drawn(game.element);
          expect(faults(game), `${game.state.phase}, ${screen}`).to.eql([]);
        }
      };
      await onScreens(SCREENS);
      for (const choice of ['[part=check-button]', '[value="reveal all"]', '[value=yes]']) {
        await until(() => game.all(choice).length, `No ${choice}`);
        game.all(choice)[0].click();
      }
      await game.reach('won');
      await onScreens([SCREENS[0], SCREENS[3]]);
    }).timeout(60_000);
});

it('15 by 15 is wholly in view on a phone of 360 px, with cells of 22 px', async () => {
  const game = await open([360, 640], DAILY);
  expect(isInView(game.part('board'))).to.equal(true);
  expect(game.part('cell').offsetWidth).to.be.at.least(22);
});

it('the grid and the keys stay still from clue to clue', async () => {
  const game = await open([360, 640], { words: [...entries(DEFINITIONS), { word: 'ox', clue: 'Bull' }] });
  const places = () =>
    game
      .all('[part=board], [part=keyboard]')
      .map(
        (box) => JSON.stringify(box.getBoundingClientRect().toJSON(), ['width', 'height']) + box.offsetTop,
      );
  const before = places();
  for (const { clue } of game.state.clues) {
    game.part('next-button').click();
    await drawn(game.element);
    expect(places(), clue).to.eql(before);
  }
});
