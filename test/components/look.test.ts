import { expect } from '@open-wc/testing';
import { startGame } from './support/game.js';
import { mountGrid } from './support/grid.js';
import { mount, press, settle, until } from './support/page.js';

const boxOf = (element) => element.getBoundingClientRect();
const fontSizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
const NARROW = 'style="width: 320px"';

describe('tiles', () => {
  for (const answer of ['crane', 'ice cream', 'jack-in-the-box']) {
    it(`are square for ${answer} on a narrow page`, async () => {
      const { grid } = await startGame(`answer="${answer}" ${NARROW}`);
      for (const tile of grid.tiles.flat()) expect(boxOf(tile).width).to.be.closeTo(boxOf(tile).height, 0.5);
    });
  }

  // WebKit zooms a container unit twice in a font size, so there the letters grow faster than their tiles.
  it('hold their letters when zoomed', async () => {
    const game = await startGame('answer="crane" style="zoom: 2"');
    await press('w');
    const [[tile]] = game.grid.tiles;
    const letter = new Range();
    letter.selectNodeContents(tile);
    expect(boxOf(letter).width / boxOf(tile).width).to.be.within(0.3, 0.95);
  });

  it('and keys have smaller letters while the word is in a wide script', async () => {
    const game = await startGame(`answer="மொழி" word-lang="ta" ${NARROW}`);
    const sizes = () => [game.grid.tiles[0][0], game.find('[part=key]')].map(fontSizeOf);
    const [tile, key] = sizes();
    game.element.answer = 'ox';
    game.element.wordLang = 'en';
    await game.element.guess('ax');
    await settle();
    expect(tile).to.be.below(sizes()[0] * 0.7);
    expect([key, sizes()[1]]).to.eql([12, 16]);
  });

  it('follow a change of the grid’s direction', async () => {
    const grid = await mountGrid();
    await grid.show([{ guess: 'crane' }]);
    grid.element.dir = 'rtl';
    const [first, second] = grid.tiles[0];
    await until(() => boxOf(first).left > boxOf(second).left, 'The tiles still run from the left');
  });
});

describe('a themed game', () => {
  it('loses no control to a huge radius', async () => {
    const game = await startGame(
      'answer="crane" style="width: 320px; height: 480px; --jordle-radius: 999px"',
    );
    game.element.scrollIntoView();
    for (const control of [game.key('Enter'), game.part('restart-button')]) {
      const { x, y, width, height } = boxOf(control);
      expect(game.element.shadowRoot.elementFromPoint(x + width / 2, y + height / 2)).to.equal(control);
    }
  });

  it('stays inside a height that the page gives it', async () => {
    const game = await startGame('answer="crane" style="height: 420px"');
    expect(boxOf(game.part('keyboard')).bottom).to.be.at.most(boxOf(game.element).bottom);
  });

  it('lets fixed content in the finish slot sit against the window', async () => {
    const game = await startGame(
      'answer="crane"',
      '<p slot="finish" style="position: fixed; top: 0; margin: 0">Well played</p>',
    );
    await game.guess('crane');
    await until(() => game.find('.finish'), 'The result did not show');
    expect(boxOf(game.element.firstElementChild).top).to.equal(0);
  });

  it('gives spent keys the host’s fill in the dark too', async () => {
    const game = await startGame('answer="crane" theme="dark" style="--jordle-absent: rgb(221, 221, 221)"');
    await game.guess('moist');
    game.element.shadowRoot.getAnimations().forEach((animation) => animation.finish());
    expect(getComputedStyle(game.key('m')).backgroundColor).to.equal('rgb(221, 221, 221)');
  });
});

it('the welcome screen keeps to a low game, and so keeps its corners', async () => {
  const game = (await mount('<jordle-game style="--jordle-height: 160px"></jordle-game>')).firstElementChild;
  expect(boxOf(game.shadowRoot.querySelector('[part=welcome]')).height).to.be.closeTo(160, 0.5);
});
