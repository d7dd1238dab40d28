import { expect } from '@open-wc/testing';
import {
  drawn,
  isInView,
  openInWindow,
  partsOutOfView,
  readingFaults,
  resizeWindow,
  SCREENS,
  smallTargets,
} from './support/fit.js';
import { until } from './support/page.js';

const MISSES = [
  'crane',
  'moist',
  'plumb',
  'lousy',
  'think',
  'adieu',
  'brace',
  'fight',
  'jumpy',
  'vodka',
  'waltz',
  'dwarf',
];
const PHRASES = `word-lang="fr" mode="list" words="pomme de terre - On en fait des frites, de la purée et du gratin
salle de bains - On s’y lave\nbibliothèque - Des livres\nanniversaire - Une fois par an"`;

async function play(screen, attributes, words) {
  const game = await openInWindow(
    screen,
    `<jordle-game skip-welcome storage="none" ${attributes}></jordle-game>`,
  );
  await until(() => game.state.phase === 'playing', 'The game did not load');
  for (const word of words) await game.guess(word);
  await drawn(game);
  return game;
}

it('shows all of four boards, to the last try, and the keys on a 360 px phone', async () => {
  const game = await play([360, 640], 'boards="4" seed="a"', MISSES.slice(0, 8));
  const tiles = [...game.shadowRoot.querySelectorAll('[part~=tile]')];
  expect(tiles).to.have.length(4 * 9 * 5);
  expect(tiles.every(isInView)).to.equal(true);
  expect(partsOutOfView(game, 'key', 'status')).to.eql([]);
});

it('leads to a board that is scrolled away, and stays there while the player types', async () => {
  const game = await play([360, 640], 'boards="8" seed="a"', MISSES.slice(0, 8));
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const isSeen = () => isInView(find('[part~=board]:last-child .active'));
  expect(isSeen()).to.equal(false);
  find('.rail > :last-child').click();
  find('[part~=key][value=a]').click();
  await drawn(game);
  expect([isSeen(), Boolean(find('.rail > :last-child[data-seen]'))]).to.eql([true, true]);
});

for (const [name, attributes, words] of [
  ['two boards', 'boards="2" seed="a"', MISSES.slice(0, 2)],
  ['eight boards at the last try', 'boards="8" seed="a"', MISSES],
  ['phrases with clues', `boards="4" ${PHRASES}`, ['abcdefghijkl', 'bibliotheque']],
  ['the adversary', 'adversary', MISSES.slice(0, 2)],
]) {
  it(`keeps ${name} readable, with the keys and a row to type in, on every screen`, async () => {
    const game = await play(SCREENS[0], attributes, words);
    for (const screen of SCREENS) {
      await resizeWindow(game, screen);
      await drawn(game);
      const root = (game.shadowRoot.querySelector('jordle-grid') ?? game).shadowRoot;
      const faults = [
        ...readingFaults(game),
        ...smallTargets(game),
        ...partsOutOfView(game, 'key', 'status', 'remaining'),
      ];
      expect(faults, `${screen}`).to.eql([]);
      expect([...root.querySelectorAll('.active')].some(isInView), `${screen}`).to.equal(true);
    }
  });
}
