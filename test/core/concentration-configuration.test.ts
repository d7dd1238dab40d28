import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameConfiguration } from '../../src/core/index.js';

const grid = (letters) => new GameConfiguration(Math.sqrt(letters.length), [...letters]);

test('a bad grid is refused with its cause', () => {
  const cases = [
    ...[1, 8, 2.5, NaN, undefined].map((size) => [size, [...'AABB'], /whole number from 2 to 7/]),
    ...[null, undefined, 'AABB'].map((letters) => [2, letters, /letters are missing/]),
    ...['b', '1', '', 'BB', null, 66].map((cell) => [2, ['A', 'A', 'B', cell], /one capital letter/]),
    [2, [...'AAB'], /needs 4 letters, not 3/],
    [2, [...'AABBC'], /needs 4 letters, not 5/],
    [2, [...'AAAB'], /A appears more than twice/],
    [2, [...'AABC'], /no spare cell.*B C/],
    [2, [...'AA**'], /no spare cell/],
    [3, [...'AABB*CCDE'], /one spare cell.*\* D E/],
  ];
  for (const [size, letters, message] of cases)
    assert.throws(() => new GameConfiguration(size, letters), message);
});

test('a field is valid from 1 to the last, until it is matched', () => {
  const game = grid('ABAB');
  const valid = () => [-1, 0, 1, 1.5, 2, 3, 4, 5].filter((field) => game.isValidFieldNumber(field));
  assert.deepEqual(valid(), [1, 2, 3, 4]);
  assert.equal(game.trySetMatch(3, 1), true);
  assert.deepEqual(valid(), [2, 4]);
  assert.deepEqual(game.getCurrentMatches(), [true, false, true, false]);
});

test('different letters, one cell twice and matched cells do not match', () => {
  const game = grid('ABAB');
  assert.equal(game.trySetMatch(1, 2), false);
  assert.equal(game.trySetMatch(1, 1), false);
  assert.equal(game.trySetMatch(1, 3), true);
  assert.equal(game.trySetMatch(1, 3), false);
});

test('a match out of range throws, and changes nothing', () => {
  const game = grid('ABAB');
  assert.throws(() => game.trySetMatch(0, 1), { name: 'RangeError', message: /no cell 0/ });
  assert.throws(() => game.trySetMatch(1, 5), { name: 'RangeError', message: /no cell 5/ });
  assert.equal(game.trySetMatch(1, 3), true);
});

for (const spare of '*Z') {
  test(`the game finishes without its spare cell, ${spare}`, () => {
    const game = grid(`AABB${spare}CCDD`);
    assert.equal(game.isValidFieldNumber(5), spare === 'Z');
    assert.equal(game.trySetMatch(5, 1), false);
    for (const field of [1, 3, 6, 8]) {
      assert.equal(game.isGameFinished(), false);
      assert.equal(game.trySetMatch(field, field + 1), true);
    }
    assert.equal(game.isGameFinished(), true);
  });
}

test('the letters go in and come out as copies', () => {
  const letters = [...'AABB*CCDD'];
  const game = new GameConfiguration(3, letters);
  letters.fill('X');
  game.getGameMatrix().fill('Y');
  assert.equal(game.getGameMatrix().join(''), 'AABB*CCDD');
  assert.equal(game.getGridSize(), 3);
});
