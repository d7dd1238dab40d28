import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { crosswordGame } from '../../../src/core/crossword/game.js';
import { readCrosswordFile } from '../../../src/core/crossword/read-file.js';
import { build, fromRows, Solver } from '../support/crossword.js';
import { ipuz, SMALL } from '../support/crossword-files.js';

// CAT.
// ARE.
// BEND
// ..DO
const start = (settings) => new Solver(fromRows(SMALL), settings);
const arrow = (direction, by) => ({ type: 'arrow', direction, by });
const alone = async (word, options) => new Solver(await build([word], options));

describe('the cursor', () => {
  it('starts on the first clue, and turns when its cell is tapped', () => {
    const game = start();
    assert.equal(game.at, '0,0 across');
    assert.equal(game.tap(1, 1).at, '1,1 across');
    assert.equal(game.tap(1, 1).at, '1,1 down');
    assert.equal(game.type(' ').at, '1,1 across');
  });

  it('faces the one word that a cell is in', () => {
    const game = new Solver(fromRows(['CAT', 'O..', 'W..']));
    assert.equal(game.tap(2, 0).at, '2,0 down');
    assert.equal(game.tap(2, 0).at, '2,0 down');
    assert.equal(game.tap(0, 2).at, '0,2 across');
  });

  it('turns for an arrow across its word, then moves, jumps blocks and stops at the edge', () => {
    const game = new Solver(fromRows(['AB.CD', 'EF.GH']));
    const path = [arrow('down', 1), arrow('down', 1), arrow('down', 1), ...Array(3).fill(arrow('across', 1))];
    assert.deepEqual(
      path.map((move) => game.move(move).at),
      ['0,0 down', '1,0 down', '1,0 down', '1,0 across', '1,1 across', '1,3 across'],
    );
    assert.equal(game.move({ type: 'end', by: 1 }).at, '1,4 across');
    assert.equal(game.move({ type: 'end', by: -1 }).at, '1,3 across');
  });

  it('goes round the clues, to the first open cell of each', () => {
    const game = start().type('cat');
    assert.equal(game.move({ type: 'next', by: -1 }).at, '2,3 down');
    assert.equal(game.move({ type: 'next', by: 1 }).at, '0,0 across');
    assert.equal(game.pick(2, 'down').at, '1,1 down');
    assert.equal(game.pick(6, 'down').move({ type: 'next-open', by: 1 }).at, '1,0 across');
  });
});

describe('typing', () => {
  it('moves on, and stays at the end of the word', () => {
    const game = start().type('CA');
    assert.deepEqual([game.grid, game.at], ['ca-. ---. ---- ..--', '0,2 across']);
    assert.deepEqual([game.type('r1t').grid, game.at], ['cat. ---. ---- ..--', '0,2 across']);
  });

  it('takes either the whole word or only its gaps', () => {
    for (const keys of ['tend', 'ed']) {
      const game = start().type('cat').pick(5, 'across').type('bend').pick(3, 'down');
      assert.equal(game.type(keys).grid, 'cat. --e. bend ..d-', keys);
    }
  });

  it('gets any word right over any of its own letters, typed either way', () =>
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.boolean()), { minLength: 2, maxLength: 7 }),
        fc.boolean(),
        (cells, isWhole) => {
          fc.pre(cells.some(([, isFilled]) => !isFilled));
          const game = new Solver(fromRows([cells.map(([letter]) => letter).join('')]));
          game.progress = {
            ...game.progress,
            letters: cells.map(([letter, isFilled]) => (isFilled ? letter : '')),
          };
          game.pick(1, 'across');
          for (const [letter, isFilled] of cells) if (isWhole || !isFilled) game.type(letter);
          assert.ok(game.isSolved, game.grid);
        },
      ),
      { seed: 17, numRuns: 500 },
    ));

  it('takes a whole answer over wrong crossing letters', () => {
    for (const column of [0, 1, 2, 3]) {
      const game = start().tap(2, column).type('x').pick(5, 'across').type('bend');
      assert.equal(game.grid, '---. ---. bend ..--', `column ${column}`);
    }
  });

  it('keeps the crossing letters when the last gap is typed over', () =>
    assert.equal(start().tap(2, 1).type('e').pick(5, 'across').type('bntd').grid, '---. ---. bend ..--'));

  it('writes over a full word from its start', () => {
    assert.equal(start().type('dog').pick(1, 'across').type('cat').grid, 'cat. ---. ---- ..--');
  });

  it('erases its cell, and then the one before', () => {
    const game = start().type('cat');
    assert.deepEqual([game.type('<').grid.slice(0, 3), game.at], ['ca-', '0,2 across']);
    assert.deepEqual([game.type('<').grid.slice(0, 3), game.at], ['c--', '0,1 across']);
    assert.equal(game.move({ type: 'erase', goesBack: false }).grid.slice(0, 3), 'c--');
    assert.deepEqual([game.type('<<<').grid.slice(0, 3), game.at], ['---', '0,0 across']);
  });

  it('lets the spaces of a phrase through without turning', async () => {
    const game = new Solver(await build(['sea lion', 'lamb']));
    const { number, direction, cells } = game.puzzle.slots.find(({ lengths }) => lengths === '3,4');
    game.pick(number, direction).type('sea lion');
    assert.equal(cells.map((cell) => game.progress.letters[cell]).join(''), 'sealion');
  });

  it('lets a space through after a letter that was composed', () => {
    const game = new Solver(readCrosswordFile(JSON.stringify(ipuz(SMALL, () => 'Two words (1,2)')), 'en'));
    assert.equal(game.type(['c ', ' ']).at, '0,1 across');
    assert.equal(game.type(' ').at, '0,1 down');
  });

  it('needs accents only where they are required', async () => {
    assert.ok((await alone('été', { lang: 'fr' })).type('ete').isSolved);
    assert.ok(!(await alone('été', { lang: 'fr', accents: 'required' })).type('ete').isSolved);
    assert.ok((await alone('été', { lang: 'fr', accents: 'required' })).type('e\u0301té').isSolved);
    assert.ok((await alone('sœur', { lang: 'fr' })).type('sœur').isSolved);
  });

  it('joins two keys into a digraph, unless the word keeps them apart', async () => {
    const welsh = { lang: 'cy', digraphs: true };
    assert.deepEqual((await alone('llong', welsh)).type('llong').progress.letters, ['ll', 'o', 'ng']);
    assert.deepEqual((await alone('llong', welsh)).type(['ll', 'o', 'ng']).progress.letters, [
      'll',
      'o',
      'ng',
    ]);
    assert.ok((await alone('ban|gor', welsh)).type('bangor').isSolved);
    assert.ok((await alone('ban|gor', welsh)).move({ type: 'enter', slot: 0, text: 'Bangor' }).isSolved);
  });

  it('adds a vowel sign to its letter', async () => {
    assert.ok((await alone('किताब', { lang: 'hi' })).type([...'किताब']).isSolved);
  });

  it('takes a whole answer in place of the old, unless it is too long', () => {
    const enter = (text) => start().type('dog').move({ type: 'enter', slot: 0, text }).grid.slice(0, 3);
    assert.deepEqual(['C-A T', 'c', '', 'cats'].map(enter), ['cat', 'c--', '---', 'dog']);
  });
});

describe('checks', () => {
  const fill = (game) =>
    game
      .type('cut')
      .pick(4, 'across')
      .type('are')
      .pick(5, 'across')
      .type('bend')
      .pick(7, 'across')
      .type('do');

  it('mark a letter, a word or all when asked, until the letter changes', () => {
    const game = start().type('xyt').pick(4, 'across').type('z').tap(0, 0);
    const check = (scope) => [game.move({ type: 'check', scope }).grid.slice(0, 13), ...game.events];
    assert.deepEqual(check('letter'), ['x!yt. z--. --', { type: 'checked', wrong: 1 }]);
    assert.deepEqual(check('word'), ['x!y!t. z--. -', { type: 'checked', wrong: 2 }]);
    assert.deepEqual(check('all'), ['x!y!t. z!--. ', { type: 'checked', wrong: 3 }]);
    assert.equal(game.type('q').grid.slice(0, 5), 'qy!t.');
    assert.equal(game.hints, 0);
  });

  it('come as letters are typed with auto, and when the grid is full with end', () => {
    assert.equal(start({ check: 'auto' }).type('cu').grid.slice(0, 4), 'cu!-');
    assert.equal(
      start({ check: 'end' }).type('cu').move({ type: 'check', scope: 'all' }).grid.slice(0, 4),
      'cu-.',
    );
    assert.equal(fill(start({ check: 'end' })).grid, 'cu!t. are. bend ..do');
  });

  it('say once that a full grid is wrong', () => {
    const game = fill(start());
    assert.deepEqual([game.grid, game.events.at(-1)], ['cut. are. bend ..do', { type: 'full' }]);
    assert.deepEqual(game.tap(0, 1).type('o').events, []);
    assert.ok(game.tap(0, 1).type('a').isSolved);
  });

  it('tell of a word the first time that it is right', () => {
    const game = start().type('cat');
    assert.deepEqual(game.events, [{ type: 'word', slot: 0 }]);
    assert.deepEqual(game.type('<t').events, []);
  });
});

describe('revealing', () => {
  const reveal = (scope) => ({ type: 'reveal', scope });

  it('costs a hint for each letter that was not right, and fixes those', () => {
    const game = start().type('cu').move(reveal('word'));
    assert.deepEqual([game.grid.slice(0, 3), game.hints], ['cat', 2]);
    assert.equal(game.pick(1, 'across').type('dog<<<').grid.slice(0, 3), '-at');
    assert.ok(game.move(reveal('all')).isSolved);
    assert.equal(game.hints, 12);
  });

  it('is free, and says so, where all is right already', () => {
    const game = start().type('cat').move(reveal('word'));
    assert.deepEqual([game.hints, game.events], [0, [{ type: 'checked', wrong: 0 }]]);
  });

  it('goes one letter at a time, up to the limit', () => {
    const game = start({ hints: 1 }).move(reveal('all')).move(reveal('word')).move(reveal('letter'));
    assert.equal(game.tap(1, 1).move(reveal('letter')).grid, 'c--. ---. ---- ..--');
  });
});

describe('a saved crossword', () => {
  it('comes back whole, on the first open clue', () => {
    const game = start()
      .type('cat')
      .pick(4, 'across')
      .type('x')
      .move({ type: 'check', scope: 'all' })
      .move({ type: 'reveal', scope: 'letter' });
    const saved = JSON.parse(JSON.stringify(crosswordGame.save(game.progress)));
    const again = Object.assign(start(), { progress: crosswordGame.restore(saved, game.puzzle) });
    assert.deepEqual(
      [again.grid, again.at, crosswordGame.save(again.progress)],
      ['cat. x!r-. ---- ..--', '1,0 across', saved],
    );
  });

  it('is refused if it does not fit the grid', () => {
    const { puzzle, progress } = start();
    const saved = crosswordGame.save(progress);
    for (const bad of [
      null,
      { ...saved, letters: ['a'] },
      { ...saved, letters: Array(12).fill(1) },
      { ...saved, shown: 'x' },
    ])
      assert.equal(crosswordGame.restore(bad, puzzle), undefined);
  });
});
