import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { cellsOf, snap } from '../../../src/core/word-search/lines.js';
import { wordSearchGame as game } from '../../../src/core/word-search/rules.js';
import { CAT, COW, PUZZLE, select, TEA } from './support.js';

const pick = (row, column) => ({ type: 'pick', cell: [row, column] });
const [HINT, CANCEL] = [{ type: 'hint' }, { type: 'cancel' }];

/** The progress after some moves, and what the last one gave. */
function play(moves, puzzle = PUZZLE) {
  let [progress, last] = [game.begin(puzzle), undefined];
  for (const move of moves) {
    last = game.move(progress, move, { puzzle, settings: {}, hints: 0 });
    progress = last?.progress ?? progress;
  }
  return { ...progress, events: last?.events, hints: last?.hints, isSolved: game.isSolved(progress, puzzle) };
}

describe('selecting', () => {
  it('finds a word from either end, and the last one solves the grid', () => {
    const moves = [select({ from: COW.to, to: COW.from }), select(CAT)];
    assert.deepEqual([play(moves).found, play(moves).isSolved], [[1, 0], false]);
    const { events, isSolved } = play([...moves, select(TEA)]);
    assert.deepEqual([events, isSolved], [[{ type: 'found', word: 2 }], true]);
  });

  it('counts a word once', () => {
    const { found, events } = play([select(CAT), select(CAT)]);
    assert.deepEqual([found, events], [[0], [{ type: 'again', word: 0 }]]);
  });

  it('misses with a letter too few or too many', () => {
    for (const column of [1, 3]) {
      const line = { from: [0, 0], to: [0, column] };
      assert.deepEqual(play([select(line)]).events, [{ type: 'miss', line }]);
    }
  });

  it('ignores what is no line on the grid', () => {
    for (const to of [[0, 0], [1, 2], [0, 4], [-1, 0], [0, 1.5], ['0', '2'], [0, 'length'], []])
      assert.equal(play([select({ from: [0, 0], to })]).events, undefined, `${to}`);
  });

  it('finds two words that have the same cells together', () => {
    assert.deepEqual(play([select(CAT)], { ...PUZZLE, words: [CAT, COW, CAT] }).found, [0, 2]);
  });
});

describe('picking ends', () => {
  it('selects between two, and lets go of the first', () => {
    assert.deepEqual(play([pick(0, 2)]).events, [{ type: 'anchor', cell: [0, 2] }]);
    for (const [column, expected] of [
      [0, [0]],
      [1, []],
    ]) {
      const { found, anchor } = play([pick(0, 2), pick(0, column)]);
      assert.deepEqual([found, anchor], [expected, undefined]);
    }
  });

  it('starts again from a cell that is not in line', () => {
    assert.deepEqual(play([pick(0, 0), pick(1, 2)]).anchor, [1, 2]);
  });

  it('is cancelled by the same cell, or on request', () => {
    for (const move of [pick(0, 0), CANCEL]) {
      const { anchor, events } = play([pick(0, 0), move]);
      assert.deepEqual([anchor, events], [undefined, [{ type: 'cancel' }]]);
    }
    for (const move of [pick(9, 9), CANCEL]) assert.equal(play([move]).events, undefined);
  });
});

describe('a hint', () => {
  it('shows where the first missing word starts, and the next gives it', () => {
    const [first, second] = [play([select(CAT), HINT]), play([select(CAT), HINT, HINT])];
    assert.deepEqual([first.hinted, first.found, first.hints], [1, [0], 1]);
    assert.deepEqual([second.hinted, second.found, second.hints], [undefined, [0, 1], 1]);
  });

  it('stays until its own word is found', () => {
    assert.equal(play([HINT, select(TEA)]).hinted, 0);
    assert.equal(play([HINT, select(CAT)]).hinted, undefined);
  });
});

describe('what is saved', () => {
  it('is the found words and the hint, not a picked end', () => {
    assert.deepEqual(game.save(play([select(TEA), HINT, pick(1, 1)])), { found: [2], hinted: 0 });
  });

  it('is refused if it does not fit the grid', () => {
    for (const saved of [
      null,
      'cat',
      {},
      { found: [3] },
      { found: [0, 0] },
      { found: ['0'] },
      { found: [-1] },
    ])
      assert.equal(game.restore(saved, PUZZLE), undefined, JSON.stringify(saved));
  });

  it('loses only a hint that does not', () => {
    for (const hinted of [0, 7])
      assert.deepEqual(game.restore({ found: [0], hinted }, PUZZLE), { found: [0], hinted: undefined });
  });
});

describe('a drag', () => {
  it('snaps to the nearest straight line', () => {
    assert.deepEqual(snap([0, 0], [0.7, 2.1], PUZZLE.rows), [0, 2]);
    assert.deepEqual(snap([0, 0], [1.5, 2.3], PUZZLE.rows), [2, 2]);
  });

  it('ends on the grid and in line, wherever the finger is', () => {
    for (let down = -6; down < 9; down += 0.7)
      for (let across = -6; across < 9; across += 0.7) {
        const to = snap([1, 2], [down, across], PUZZLE.rows);
        assert.ok(PUZZLE.rows[to[0]]?.[to[1]] && cellsOf({ from: [1, 2], to }).length, `${down}, ${across}`);
      }
  });
});
