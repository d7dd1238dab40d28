import { expect } from '@open-wc/testing';
import { mountBoard, SMALL } from './support/concentration.js';
import { contrastFaults } from './support/contrast.js';
import { openPanel } from './support/daily.js';
import { mountGame, startGame } from './support/game.js';
import { settle, until } from './support/page.js';

const NEWSPAPER = {
  surface: '#fffdf8',
  text: '#241f1a',
  correct: '#7a1f1f',
  present: '#e0b552',
  absent: '#ddd5c4',
  accent: '#241f1a',
  'accent-text': '#fffdf8',
};
const fills = (color) =>
  Object.fromEntries(
    ['accent', 'correct', 'present', 'absent', 'key', 'card', 'matched'].map((name) => [name, color]),
  );

const PALETTES = [
  {},
  NEWSPAPER,
  { surface: '#fff8e7' },
  { surface: '#0b2545' },
  { surface: 'light-dark(#201c17, #fffdf8)' },
  { surface: 'transparent' },
  { text: '#222' },
  { text: 'ivory' },
  ...['#ffe', '#012', '#757575', '#787878', 'red', 'blue', 'oklch(0.7 0.2 140)'].map(fills),
  { key: 'light-dark(#0001, #fff2)', absent: 'transparent' },
];
/** What lies on a picture needs a surface. */
const OPAQUE = PALETTES.filter(({ surface }) => surface !== 'transparent');

/** What `look` finds under each palette, in both themes. */
async function underEveryPalette({ element }, look, palettes = PALETTES) {
  const faults = [];
  for (const theme of ['light', 'dark']) {
    element.theme = theme;
    element.parentElement.style.background = theme === 'dark' ? '#111' : '#fff';
    await settle();
    for (const palette of palettes) {
      element.style.cssText = Object.entries(palette)
        .map(([name, color]) => `--jordle-${name}: ${color}`)
        .join(';');
      faults.push(...look(element).map((fault) => `${theme}, ${JSON.stringify(palette)}: ${fault}`));
    }
  }
  return faults;
}

describe('whichever colours a page sets, in both themes', () => {
  it('the word game can be read in play, at its finish and in its statistics', async () => {
    const game = await startGame();
    await game.guess('react');
    await game.clickKeys('m');
    expect(await underEveryPalette(game, contrastFaults)).to.eql([]);
    await game.guess('crane');
    await until(() => game.find('.figures'), 'The result did not show');
    game.part('statistics-button').click();
    await until(() => game.find('.chart'), 'The statistics did not open');
    expect(await underEveryPalette(game, contrastFaults)).to.eql([]);
  });

  it('the welcome screens can be read', async () => {
    for (const game of [await mountGame(), await mountGame('welcome-image="none"'), await mountBoard('')]) {
      expect(await underEveryPalette(game, contrastFaults, OPAQUE)).to.eql([]);
    }
  });

  it('cards can be read, down, up and matched', async () => {
    const board = await mountBoard(`${SMALL} skip-welcome preview-seconds="0"`);
    await board.pick(1, 6, 2);
    // The free cell's star is only an ornament.
    const look = (element) => contrastFaults(element).filter((fault) => !fault.includes('★'));
    expect(await underEveryPalette(board, look, OPAQUE)).to.eql([]);
  });
});

it('a text colour that the page gives is kept', async () => {
  const game = await startGame(
    'answer="crane" style="--jordle-correct: #012; --jordle-correct-text: rgb(255, 200, 0)"',
  );
  await game.guess('crane');
  expect(contrastFaults(game.element)).to.eql([]);
  expect(getComputedStyle(game.grid.tiles[0][0]).color).to.equal('rgb(255, 200, 0)');
});

it('the newspaper can be read in both themes by a browser without relative colours', async () => {
  const game = await startGame();
  await game.guess('react');
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.root { --_contrast: initial; --_contrast-dark: initial }');
  for (const { shadowRoot } of [game.element, game.part('grid')])
    shadowRoot.adoptedStyleSheets = [...shadowRoot.adoptedStyleSheets, sheet];
  expect(await underEveryPalette(game, contrastFaults, [{}, NEWSPAPER])).to.eql([]);
  expect(await underEveryPalette(game, contrastFaults, [{ correct: '#ffe' }])).not.to.eql([]);
});

it('a see-through surface gets our own backing once the player chooses another theme', async () => {
  const game = await startGame('answer="crane" theme="light" style="--jordle-surface: transparent"');
  expect(getComputedStyle(game.find('.frame')).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
  await openPanel(game, 'settings');
  game.find('input[value=dark]').click();
  await settle();
  expect(contrastFaults(game.element)).to.eql([]);
});
