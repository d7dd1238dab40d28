import { expect, nextFrame, oneEvent } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { mountGrid } from './support/grid.js';
import { finishAnimations } from './support/page.js';

const ROWS = [{ guess: 'carts', marks: 'gyyii' }, { guess: 'cr' }];

describe('<jordle-grid>', () => {
  for (const [attributes, size] of [
    ['', [6, 5]],
    ['word-length="8" max-guesses="3"', [3, 8]],
    ['word-length="0" max-guesses="lots"', [6, 5]],
  ]) {
    it(`is ${size.join(' by ')} with ${attributes || 'no attributes'}`, async () => {
      expect((await mountGrid(attributes)).size).to.eql(size);
    });
  }

  it('shows scored and unscored rows, and names each for a screen reader', async () => {
    const grid = await mountGrid();
    await grid.show(ROWS);
    expect(grid.words).to.eql(['CARTS', 'CR']);
    expect(grid.marks).to.eql(['gyyii']);
    expect(grid.labels).to.eql([
      'Row 1: C correct, A elsewhere, R elsewhere, T absent, S absent',
      'Row 2: C, R',
    ]);
  });

  it('gives each mark its own colour and shape', async () => {
    const grid = await mountGrid();
    await grid.show([{ guess: 'abc', marks: 'gyi' }]);
    finishAnimations();
    const tiles = grid.tiles[0].slice(0, 3);
    const shape = (tile) => {
      const { content, rotate, borderRadius } = getComputedStyle(tile, '::after');
      return content === 'none' ? 'none' : `${borderRadius} ${rotate}`;
    };
    expect(tiles.map((tile) => getComputedStyle(tile).backgroundColor)).to.eql([
      'rgb(11, 122, 107)',
      'rgb(245, 184, 61)',
      'rgb(207, 212, 221)',
    ]);
    expect(tiles.map(shape)).to.eql(['50% none', '0px 45deg', 'none']);
  });

  it('turns a scored row once: not again when it is shown again, but again in the next game', async () => {
    const grid = await mountGrid();
    const turning = () => grid.element.shadowRoot.getAnimations().length;
    await grid.show(ROWS);
    expect(turning()).to.equal(5);
    const ended = Promise.all(grid.tiles[0].map((tile) => oneEvent(tile, 'animationend')));
    finishAnimations();
    await ended.then(nextFrame);
    grid.element.hidden = true;
    expect(turning()).to.equal(0);
    grid.element.hidden = false;
    expect(turning()).to.equal(0);
    await grid.show([]);
    await grid.show(ROWS);
    expect(turning()).to.equal(5);
  });

  it('keeps an accent on its letter, and markup as text', async () => {
    const grid = await mountGrid('word-length="4"');
    await grid.show([{ guess: 'cafe\u0301' }, { guess: '<b>x' }]);
    expect(grid.words.map((word) => word.normalize())).to.eql(['CAFÉ', '<B>X']);
  });

  it('drops what does not fit, and survives rows that make no sense', async () => {
    const grid = await mountGrid('word-length="3" max-guesses="1"');
    await grid.show(ROWS);
    expect(grid.words).to.eql(['CAR']);
    for (const rows of [null, 'carts', [null], [{}], [{ guess: '', marks: '???' }]]) {
      await grid.show(rows);
      expect([grid.size, grid.words, grid.marks]).to.eql([[1, 3], [], []]);
    }
  });

  it('shrinks to a narrow box', async () => {
    const grid = await mountGrid('word-length="16" style="width: 300px"');
    const { left, right } = grid.element.getBoundingClientRect();
    expect(grid.tiles[0][0].getBoundingClientRect().left).to.be.at.least(left - 0.5);
    expect(grid.tiles[0][15].getBoundingClientRect().right).to.be.at.most(right + 0.5);
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe on a ${scheme} page`, async () => {
      const grid = await mountGrid(`style="color-scheme: ${scheme}; background: Canvas"`);
      await grid.show(ROWS);
      expect(await axeFaults(grid.element)).to.eql([]);
    });
  }
});
