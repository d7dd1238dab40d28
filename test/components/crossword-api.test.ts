import { expect } from '@open-wc/testing';
import { layoutCrossword } from '../../src/core/index.js';
import { ipuz, puz, SMALL } from '../core/support/crossword-files.js';
import { PICTURES } from './support/card-lists.js';
import { asFile, mountCrossword, RIVER, startCrossword, startSmall } from './support/crossword.js';
import { click, press, record, settle, textOf, type, until } from './support/page.js';

const placeOf = ({ number, direction, row, column }) => ({ number, direction, row, column });

describe('the grid', () => {
  it('is the released one in this engine, and that of layoutCrossword', async () => {
    const words = ['otter', 'heron', 'badger', 'newt', 'willow', 'trout', 'water lily'];
    const game = await startCrossword('', { words });
    const { placed } = await layoutCrossword(words);
    expect(game.state.clues.map(placeOf)).to.eql(placed.map(placeOf));
    for (const { number, direction, word } of placed) game.element.enter(number, direction, word);
    expect((await game.reach('won')).grid).to.equal(
      '..HERON .....T. ..W..T. .BADGER ..T..R. .NEWT.. ..R.R.. WILLOW. ..I.U.. ..L.T.. ..Y....',
    );
  });

  it('holds anagrams of ten built-in words without a list', async () => {
    const { clues } = (await startCrossword('seed="a"')).state;
    expect(clues).to.have.length(10);
    for (const { clue } of clues) expect(clue).to.match(/^Anagram: (\w ){4}\w$/);
  });

  it('says that it has drawn from a long list', async () => {
    const words = Array.from(
      { length: 104 },
      (_, at) => `${'bcdf'[at % 4]}${String.fromCharCode(97 + at / 4)}yo`,
    );
    expect((await startCrossword('', { words })).status).to.equal('Words drawn from the list: 100 of 104.');
  });
});

describe('a clue', () => {
  it('stays text, and has its remark and its lengths', async () => {
    const game = await startCrossword('', {
      words: [{ word: 'sea lion', clue: '<b>Barks</b>', remark: 'n' }],
    });
    expect(game.clue).to.equal('<b>Barks</b> (n) (3,4)');
  });

  it('may be a picture, and is an anagram if that fails', async () => {
    const words = [
      { word: 'ox', image: PICTURES[0][0].image },
      { word: 'ax', image: 'data:image/png,broken' },
    ];
    const game = await startCrossword('', { words });
    await until(() => game.state.clues.some(({ clue }) => clue === 'Anagram: X A'), 'No anagram came');
    await press('Enter', 'Enter');
    if (game.state.clues[0].clue) await press('Enter');
    expect([game.clue, game.part('clue').querySelector('img').alt]).to.eql(['(2)', 'Picture']);
    expect(game.announcement).to.match(/^\d \w+: Picture \(2\)/);
  });
});

describe('enter()', () => {
  it('writes an answer, and says whether it is right', async () => {
    const game = await startSmall();
    const given = [
      [1, 'across', 'dog'],
      [1, 'down', 'CAB'],
      [5, 'across', 'benders'],
      [9, 'across', 'a'],
      [1, 'up', 'a'],
      [],
    ];
    expect(given.map((entry) => game.element.enter(...entry))).to.eql([
      false,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(game.state.rows[0]).to.eql(['c', 'o', 'g', null]);
    expect(game.state.clues.map(({ word }) => word).filter(Boolean)).to.eql(['cab']);
    expect(Object.isFrozen(game.state.clues[0])).to.equal(true);
  });

  it('does nothing on the welcome screen', async () => {
    const { element } = await mountCrossword('words="otter"');
    expect(element.enter(1, 'across', 'otter')).to.equal(false);
  });
});

describe('a setter’s file', () => {
  it('plays under its own title, with its setter’s name', async () => {
    const game = await startCrossword(`src="${asFile(puz(SMALL, { title: 'Caf\xe9' }))}" word-lang="pl"`);
    expect([textOf(game.all('h2')[0]), textOf(game.part('about')), game.clue]).to.eql([
      'Café',
      'A. Setter',
      'Clue for CAT (3)',
    ]);
  });

  it('gives way to words that the page sets', async () => {
    expect((await startCrossword(`src="${asFile(puz(SMALL))}" ${RIVER}`)).state.clues).to.have.length(3);
  });

  for (const [file, message] of [
    [puz(SMALL, { locked: true }), /solution is locked/],
    [{ ...ipuz(['AB']), solution: [['A', 'BEE']] }, /rebus/],
    [puz(SMALL).slice(0, 90), /damaged/],
  ])
    it(`says ${message}`, async () => {
      const errors = record(document, 'crossword-error');
      const game = await (await startCrossword(`src="${asFile(file)}"`)).reach('error');
      expect(game.status).to.match(message);
      expect(errors).to.eql([{ code: 'invalid-src', message: game.status }]);
    });
});

describe('a saved crossword', () => {
  async function reopen(game) {
    await until(() => localStorage['crossword:'], 'Nothing was saved');
    game.element.remove();
    return startSmall();
  }

  it('comes back with its marks and hints, until Restart is confirmed', async () => {
    const starts = record(document, 'crossword-start', ({ detail }) => detail.resumed);
    const first = await startSmall();
    await first.ask('reveal letter');
    await type('cut');
    await first.ask('check all');
    const game = await reopen(first);
    expect([game.grid, game.count('wrong'), game.count('revealed'), game.state.hints, starts]).to.eql([
      first.grid,
      1,
      1,
      1,
      [false, true],
    ]);
    await game.openDialog('restart-button');
    await click(game.all('[value=yes]')[0]);
    await settle();
    expect((await reopen(game)).grid).to.equal('---. ---. ---- ..--');
  });

  it('of the first release opens', async () => {
    localStorage['crossword:'] = await (await fetch('/test/core/fixtures/crossword-version-1.json')).text();
    const game = await startCrossword();
    expect([game.grid, game.count('wrong'), game.count('revealed')]).to.eql([
      '.-..- .-..- ZR--- .-..- .-..-',
      1,
      1,
    ]);
  });
});
