import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { click, focused, press, record, textOf, type, until } from './support/page.js';
import { mountSearch, PETS, startSearch } from './support/word-search.js';

// PETS gives:  c b c a b
//              g i a a g
//              p r a o t
//              t d d v h
//              c a i e e

describe('a word search is played to the end', () => {
  it('by mouse, from the welcome screen', async () => {
    const [starts, finds, ends] = ['start', 'found', 'end'].map((name) =>
      record(document, `word-search-${name}`),
    );
    const game = await mountSearch();
    expect([game.state.phase, starts]).to.eql(['welcome', []]);
    await click(game.part('play-button'));
    await game.reach('playing');
    const [first, last] = game.endsOf('bird').map((cell) => game.middleOf(cell));
    await game.drag(first, last, () => expect([game.selected, game.status]).to.eql(['BIRD', 'BIRD']));
    expect([game.status, textOf(game.part('progress'))]).to.eql(['BIRD: found', '1/3Found: 1 of 3']);
    const [from, to] = game.endsOf('cat');
    await game.click(to);
    await game.hover(from);
    expect(game.status).to.equal('TAC');
    await game.click(from, ...game.endsOf('dog'));
    await game.reach('won');
    expect(starts).to.eql([{ words: 3, resumed: false }]);
    expect(finds).to.eql([{ word: 'bird' }, { word: 'cat' }, { word: 'dog' }]);
    expect(ends.map(({ won, words, hints }) => [won, words, hints])).to.eql([[true, 3, 0]]);
    expect(game.element.matches(':state(won)')).to.equal(true);
    expect(await axeFaults(game.element)).to.eql([]);
    await click(game.part('again-button'));
    expect([game.state.phase, game.found, game.cursor[0] >= 0]).to.eql(['playing', [], true]);
  });

  it('by touch, and a drag does not scroll the page', async () => {
    const game = await startSearch(`${PETS} style="margin: 100px 0 200vh; --jordle-height: 400px"`);
    scrollTo(0, 50);
    const cancels = record(document, 'pointercancel');
    await game.touch([0, 1], [1, 1], [2, 1], [3, 1]);
    await game.touch([3, 2], [2, 3], [1, 4]);
    expect([game.found, scrollY, cancels]).to.eql([['dog', 'bird'], 50, []]);
    for (const end of game.endsOf('cat')) await game.touch(end);
    await game.reach('won');
  });

  it('by keys and announcements alone', async () => {
    const game = await startSearch();
    game.element.focus();
    const said = [];
    const hear = async (key) => {
      await press(key);
      said.push(game.announcement);
    };
    // Typing a letter goes to the next cell that has it.
    await type('b');
    for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space']) await hear(key);
    expect(said).to.eql(['Now pick the other end.', 'B I', 'B I R', 'B I R D', 'bird: found. Found: 1 of 3']);
    for (const word of ['dog', 'cat'])
      for (const end of game.endsOf(word)) {
        await game.arrowTo(end);
        await press('Enter');
      }
    await game.reach('won');
    expect(game.announcement).to.match(/^Solved in \d:\d\d! cat: found. Found: 3 of 3$/);
    await press('Tab', 'Tab');
    expect(focused()).to.equal(game.part('share-button'));
  });

  it('by hints, which say where to look', async () => {
    const game = await startSearch(`${PETS} show="clues"`);
    await click(game.part('hint-button'));
    expect([game.announcement, game.cursor]).to.eql(['It purrs – Starts at row 1, column 3.', [0, 2]]);
    expect(await axeFaults(game.element)).to.eql([]);
    for (let more = 0; more < 5; more++) game.part('hint-button').click();
    await game.reach('won');
    expect(game.state.hints).to.equal(6);
    expect(textOf(game.part('result')))
      .to.contain('Hints 6')
      .and.not.contain('Best');
  });
});

describe('a selection', () => {
  it('that is no word is named, and changes nothing', async () => {
    const game = await startSearch();
    await game.click([0, 0], [0, 2]);
    expect([game.status, game.announcement, game.selected, game.found]).to.eql([
      'CBC: not in the list',
      'CBC: not in the list',
      '',
      [],
    ]);
  });

  it('follows a drag that strays, or leaves the grid', async () => {
    const game = await startSearch();
    const [x, y] = game.middleOf([0, 0]);
    await game.drag(game.middleOf([0, 4]), [x - 45, y + 40], () => expect(game.status).to.equal('BACBC'));
    expect(game.status).to.equal('BACBC: not in the list');
  });

  it('is dropped by Escape, which the page otherwise gets', async () => {
    const game = await startSearch();
    const keys = record(document, 'keydown', ({ key }) => key);
    await game.click([0, 1]);
    expect(game.cell([0, 1]).ariaSelected).to.equal('true');
    await press('Escape');
    expect([game.selected, game.announcement, keys]).to.eql(['', 'Cancelled.', []]);
    await press('Escape');
    expect(keys).to.eql(['Escape']);
  });

  it('can be made by clicks without a pointer', async () => {
    const game = await startSearch();
    for (const end of game.endsOf('dog')) game.cell(end).click();
    expect(game.found).to.eql(['dog']);
  });
});

describe('the keys', () => {
  it('stop at the edges, and leave one cell in the tab order', async () => {
    const game = await startSearch();
    game.element.focus();
    const places = [];
    for (const key of ['ArrowUp', 'End', 'ArrowRight', 'PageDown', 'Home', 'PageUp', 'z', 'c']) {
      await press(key);
      places.push(game.cursor.join(''));
    }
    expect(places).to.eql(['00', '04', '04', '44', '40', '00', '00', '02']);
    expect(game.all('[role=gridcell][tabindex="0"]')).to.eql([focused()]);
  });

  it('and the mouse follow a right-to-left grid as it is drawn', async () => {
    const game = await startSearch('words="שלוש,ספר,בית" word-lang="he"');
    expect(game.middleOf([0, 0])[0]).to.be.above(game.middleOf([0, 1])[0]);
    game.element.focus();
    await press('ArrowLeft');
    expect(game.cursor).to.eql([0, 1]);
    for (const word of ['ספר', 'בית'])
      await game.drag(...game.endsOf(word).map((cell) => game.middleOf(cell)));
    expect(game.found).to.eql(['ספר', 'בית']);
  });
});

it('Restart asks before it throws play away', async () => {
  const game = await startSearch();
  await game.select('cat');
  for (const [answer, found] of [
    ['Keep playing', ['cat']],
    ['Restart', []],
  ]) {
    await click(game.part('restart-button'));
    const button = () => game.all('dialog button').find((each) => textOf(each) === answer);
    await until(() => button()?.offsetParent, 'No question came');
    await click(button());
    expect([game.found, game.cursor]).to.eql([found, [0, 0]]);
  }
});
