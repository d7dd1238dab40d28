import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { mountCrossword, RIVER, startCrossword, startSmall } from './support/crossword.js';
import { chord, click, focused, press, record, settle, textOf, type, until } from './support/page.js';

const ANSWERS = { 'It swims': 'otter', 'It wades': 'heron', 'It leaps': 'trout' };
const PHONE = 'style="width: 360px; --jordle-height: 560px"';

describe('a crossword is played to its end', () => {
  it('by keys and announcements alone', async () => {
    const events = ['start', 'word', 'end'].map((name) => record(document, `crossword-${name}`));
    const game = await mountCrossword();
    game.element.focus();
    await press('Enter');
    await game.reach('playing');
    await until(() => focused().localName === 'input', 'The grid did not get the focus');
    let heard = textOf(game.all(`#${focused().getAttribute('aria-describedby')}`)[0].firstElementChild);
    for (let word = 0; word < 3; word++) {
      if (word) await press('Enter');
      await type(ANSWERS[/It \w+/.exec(word ? game.announcement : heard)[0]]);
      heard = game.announcement;
    }
    await game.reach('won');
    await until(() => /Solved in 0:\d\d!/.test(game.announcement), 'The end was not announced');
    expect(game.announcement).to.match(/! (\w, ){4}\w\s*$/);
    const [starts, words, ends] = events;
    expect(starts).to.eql([{ words: 3, resumed: false }]);
    expect(words).to.have.deep.members(
      game.state.clues.map(({ word, number, direction }) => ({ word, number, direction })),
    );
    expect(ends).to.have.length(1);
    expect(ends[0]).to.include({ won: true, words: 3, hints: 0 });
    expect(await axeFaults(game.element)).to.eql([]);
  });

  it('by touch alone', async () => {
    const game = await startSmall(PHONE);
    for (const [cell, letters] of [
      [[1, 0], 'are'],
      [[2, 0], 'bend'],
      [[3, 2], 'do'],
      [[0, 0], 'cax'],
    ]) {
      await game.touch(cell);
      for (const letter of letters) await game.tap(game.key(letter));
    }
    expect([game.grid, game.status]).to.eql([
      'CAX. ARE. BEND ..DO',
      'The grid is full, but something is wrong.',
    ]);
    for (const key of ['Backspace', 't']) await game.tap(game.key(key));
    await game.reach('won');
  });
});

describe('moving about', () => {
  it('by a click on a cell, on it again, on a clue or on an arrow', async () => {
    const game = await startSmall('style="width: 780px; --jordle-height: 560px"');
    await game.click([1, 1]);
    expect([game.cursor, game.status, game.clue]).to.eql(['1,1 across', '4 across', 'Clue for ARE (3)']);
    await game.click([1, 1]);
    expect([game.cursor, game.clue, game.count('cursor'), game.count('current')]).to.eql([
      '1,1 down',
      'Clue for ARE (3)',
      1,
      2,
    ]);
    await click(game.button('5 Clue for BEND (4)'));
    await type('b');
    expect([game.grid, textOf(game.all('li[part~=current]')[0])]).to.eql([
      '---. ---. B--- ..--',
      '5 Clue for BEND (4)',
    ]);
    await click(game.part('next-button'));
    expect(game.status).to.equal('7 across');
    await click(game.part('previous-button'));
    expect(game.cursor).to.equal('2,1 across');
    expect(await axeFaults(game.element)).to.eql([]);
  });

  it('by the list of clues, which a phone has in a dialog', async () => {
    const game = await startSmall(PHONE);
    await game.openDialog('clues-button');
    expect(await axeFaults(game.element)).to.eql([]);
    await click(game.button('2 Clue for ARE (3)'));
    await type('a');
    expect([game.cursor, game.all('dialog').length]).to.eql(['1,1 down', 0]);
  });

  it('by keys, each of which is announced', async () => {
    const game = await startSmall();
    for (const [key, cursor, announcement] of [
      ['c', '0,1 across', 'C'],
      ['ArrowLeft', '0,0 across', 'Letter 1 of 3: C'],
      ['ArrowDown', '0,0 down', '1 down: Clue for CAB (3). C, blank, blank. Letter 1 of 3'],
      ['End', '2,0 down', 'Letter 3 of 3: blank'],
      ['Space', '2,0 across', '5 across: Clue for BEND (4). Letter 1 of 4'],
      ['Tab', '3,2 across', '7 across: Clue for DO (2). Letter 1 of 2'],
      ['d', '3,3 across', 'D'],
      ['x', '3,3 across', 'D, X'],
      ['Delete', '3,3 across', 'Letter 2 of 2: blank'],
      ['Backspace', '3,2 across', 'Letter 1 of 2: blank'],
    ]) {
      await press(key);
      expect([game.cursor, game.announcement], key).to.eql([cursor, announcement]);
    }
  });

  it('does not trap Tab, and Escape leaves the grid until the next letter', async () => {
    const game = await startSmall();
    await press('Tab');
    await chord(['Shift'], 'Tab');
    expect([game.status, focused().localName]).to.eql(['1 across', 'input']);
    await chord(['Shift'], 'Tab');
    expect(focused().localName).to.equal('button');
    game.element.focus();
    await press('Escape');
    expect(focused()).to.equal(game.part('previous-button'));
    await type('c');
    expect([game.grid.slice(0, 3), focused().localName]).to.eql(['C--', 'input']);
  });

  it('lets the keys reach Check after Escape, with the cursor where it was', async () => {
    const game = await startSmall();
    for (const key of ['Tab', 'Tab', 'ArrowRight', 'Escape']) await press(key);
    for (let left = 9; left && focused() !== game.part('check-button'); left--) await chord(['Shift'], 'Tab');
    expect([focused() === game.part('check-button'), game.cursor]).to.eql([true, '2,1 across']);
    await type('e');
    await press('Tab');
    expect(game.status).to.equal('7 across');
  });

  it('runs from the right in Hebrew', async () => {
    const game = await startCrossword('words="שלום - peace" word-lang="he"');
    expect(game.middleOf([0, 0])[0]).to.be.above(game.middleOf([0, 3])[0]);
    await press('ArrowLeft');
    expect(game.cursor).to.equal('0,1 across');
    await press('Home');
    for (const letter of 'שלומ') await click(game.key(letter));
    expect((await game.reach('won')).grid).to.equal('שלום');
  });
});

describe('typing', () => {
  it('shows what an input method is composing, and keeps it once it settles', async () => {
    const game = await startCrossword('words="학교 - school" word-lang="ko" keyboard="none"');
    const field = focused();
    const send = (value, isComposing) => {
      Object.assign(field, { value }).dispatchEvent(new InputEvent('input', { isComposing }));
      return settle();
    };
    await send('하', true);
    expect([game.grid, game.state.rows, field.inputMode]).to.eql(['하-', [['', '']], 'text']);
    await send('학교', false);
    await game.reach('won');
  });

  it('has keys for a list’s own letters', async () => {
    const game = await startCrossword(
      'words="été - summer" word-lang="fr" accents="required" keyboard="qwerty"',
    );
    expect(game.all('[part=keyboard] div').at(-3).firstElementChild.value).to.equal('q');
    for (const letter of 'été') await click(game.key(letter));
    await game.reach('won');
  });
});

describe('checking and revealing', () => {
  it('marks wrong letters, shows right ones, and asks before it shows all', async () => {
    const ends = record(document, 'crossword-end');
    const game = await startSmall();
    await type('cut');
    await game.ask('check word');
    expect([game.count('wrong'), game.status, game.announcement]).to.eql([
      1,
      'Wrong letters: 1',
      'C, U wrong, T. Wrong letters: 1',
    ]);
    await press('ArrowLeft');
    expect(game.status).to.equal('1 across');
    await game.ask('reveal letter');
    expect([game.count('wrong'), game.count('revealed'), game.announcement]).to.eql([
      0,
      1,
      'C, A revealed, T',
    ]);
    await game.ask('reveal all');
    expect(await axeFaults(game.element)).to.eql([]);
    expect(game.state.hints).to.equal(1);
    await click(game.all('[value=yes]')[0]);
    await game.reach('won');
    expect(ends[0].hints).to.equal(10);
  });

  it('offers only what check and hints allow', async () => {
    const game = await startCrossword(`${RIVER} check="auto" hints="1"`);
    const offered = () => game.all('dialog [value]').map(({ value }) => value);
    await type('z');
    expect([game.count('wrong'), game.announcement]).to.eql([1, 'Z wrong']);
    await game.openDialog('check-button');
    expect(offered()).to.eql(['reveal letter']);
    await click(game.button('Letter'));
    await game.openDialog('check-button');
    expect([offered(), textOf(game.all('dialog p')[0])]).to.eql([[], 'Hints left: 0']);
    await press('Escape');
    game.element.hints = 0;
    await settle();
    expect(game.part('check-button')).to.equal(undefined);
  });
});
