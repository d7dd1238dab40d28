import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { leaders, playMove } from '../../src/core/concentration/board.js';
import { neighbour } from '../../src/core/concentration/neighbour.js';
import {
  countMisses,
  createBoard,
  dealCards,
  isFinished,
  pickCard,
  seededRandom,
} from '../../src/core/index.js';

/** A board whose pairs lie side by side. */
const inOrder = (pairs, players = 1) => createBoard({ columns: 2, cards: pairs.flat(), pairs }, players);
const picks = (board, ...cards) => cards.reduce(pickCard, board);
const ABC = [...'ABC'].map((letter) => [letter, letter]);

function tryEveryMove(start) {
  let board = start;
  for (let a = 1; a <= board.cards.length; a++) for (let b = 1; b < a; b++) board = playMove(board, [a, b]);
  return board;
}

test('any order of picks follows the rules, and leaves a game that can be finished', () => {
  const setup = [fc.string(), fc.integer({ min: 2, max: 7 }), fc.integer({ min: 1, max: 4 })] as const;
  const order = fc.array(fc.nat(999), { maxLength: 150, size: 'max' });
  const property = fc.property(...setup, order, (seed, size, players, numbers) => {
    let board = createBoard(dealCards(seededRandom(seed), size), players);
    const { cards } = board;
    const model = { up: [], matched: [], player: 1, scores: Array(players).fill(0) };
    let moves = 0;
    for (const card of numbers.map((number) => number % (cards.length + 2))) {
      board = pickCard(board, card);
      if (cards[card - 1] && !model.matched.includes(card)) {
        const first = model.up.length === 1 && model.up[0];
        model.up = first && first !== card ? [first, card] : [card];
        if (model.up.length === 2) {
          moves++;
          if (cards[first - 1] === cards[card - 1]) {
            model.matched.push(...model.up.splice(0));
            model.scores[model.player - 1]++;
          } else model.player = model.player === players ? 1 : model.player + 1;
        }
      }
      const { up, matched, player, scores } = board;
      assert.deepEqual({ up, matched, player, scores }, model);
      assert.equal(board.moves.length, moves);
      assert.equal(isFinished(board), matched.length >= cards.length - 1);
    }
    assert.ok(isFinished(tryEveryMove(board)));
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test('however faces repeat, no order of picks strands a card', () => {
  const face = fc.constantFrom(...'abcd');
  const lists = fc.array(fc.tuple(face, face), { minLength: 1, maxLength: 8 });
  const property = fc.property(
    lists,
    fc.array(fc.nat(16), { maxLength: 40, size: 'max' }),
    (pairs, cards) => {
      const end = tryEveryMove(picks(inOrder(pairs), ...cards));
      assert.equal(new Set(end.matched).size, pairs.length * 2);
    },
  );
  fc.assert(property, { seed: 3 });
});

test('either 7 matches either sum, but not the other 7', () => {
  const board = inOrder([
    ['3+4', '7'],
    ['5+2', '7'],
  ]);
  assert.ok(isFinished(picks(board, 1, 4, 2, 3)));
  assert.ok(isFinished(picks(board, 1, 2, 3, 4)));
  assert.deepEqual(picks(board, 2, 4, 1, 3).matched, []);
});

test('pictures look the same by their address, not by their alt text', () => {
  const board = inOrder([
    [{ image: 'a.png', alt: 'pet' }, 'dog'],
    [{ image: 'a.png', alt: 'hound' }, 'chien'],
    [{ image: 'b.png', alt: 'pet' }, 'cat'],
  ]);
  assert.deepEqual(picks(board, 1, 4).matched, [1, 4]);
  assert.deepEqual(picks(board, 1, 6).matched, []);
});

test('a pick that means nothing gives the same board, and no pick changes the old one', () => {
  const board = picks(inOrder(ABC), 1, 2, 3);
  for (const card of [0, 7, 1.5, NaN, 1, 3]) assert.equal(pickCard(board, card), board);
  const copy = structuredClone(board);
  picks(board, 4, 5, 6);
  assert.deepEqual(board, copy);
});

test('misses are counted by pair, most missed first', () => {
  assert.deepEqual(countMisses(picks(inOrder(ABC), 1, 3, 4, 2, 3, 5)), [
    { pair: ['B', 'B'], count: 3 },
    { pair: ['A', 'A'], count: 2 },
    { pair: ['C', 'C'], count: 1 },
  ]);
});

test('the leaders are all who have the best score', () => {
  const tied = picks(inOrder(ABC, 3), 1, 2, 3, 5, 3, 4);
  assert.deepEqual(leaders(tied), [1, 2]);
  assert.deepEqual(leaders(picks(tied, 5, 6)), [2]);
});

test('keys lead to the card beside, above or below, in a short last row too', () => {
  // 1 2 3 4
  // 5 6 7 8
  //   9 10
  const cards = Array(10).fill('A');
  const from = (key, ...starts) => starts.map((card) => neighbour(cards, 4, card, key));
  assert.deepEqual(from('ArrowDown', 1, 5, 6, 7, 8, 9), [5, 9, 9, 10, 10, 9]);
  assert.deepEqual(from('ArrowUp', 2, 8, 9, 10), [2, 4, 6, 7]);
  assert.deepEqual(
    [from('ArrowRight', 3, 4, 10), from('ArrowLeft', 5, 10)],
    [
      [4, 4, 10],
      [5, 9],
    ],
  );
  assert.deepEqual([neighbour(cards, 4, 2, 'ArrowLeft', true), from('Tab', 1)], [3, [undefined]]);
  assert.equal(neighbour(['A', null, 'A', 'A'], 2, 1, 'ArrowRight'), 1);
});
