import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { rotate } from '../../src/core/jordle/rotate.js';
import { seededRandom, shuffle } from '../../src/core/random.js';

it('shuffles without bias', () => {
  const random = seededRandom('bias');
  const seen = new Map();
  for (let round = 0; round < 24_000; round++) {
    const order = shuffle([...'abcd'], random).join('');
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  assert.equal(seen.size, 24);
  // The 99.9th percentile for 23 degrees of freedom.
  assert.ok(chiSquare < 49.7, `chi-square ${chiSquare}`);
});

it('rotates through every item before a repeat, and never gives one twice running', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 7 }), fc.string(), (length, seed) => {
      const items = Array.from({ length }, (_, index) => index);
      const turns = Array.from({ length: length * 5 }, (_, turn) => rotate(items, seed, turn));
      for (let start = 0; start < turns.length; start += length) {
        assert.equal(new Set(turns.slice(start, start + length)).size, length);
      }
      assert.ok(turns.every((item, turn) => item !== turns[turn - 1]));
    }),
    { seed: 2 },
  );
});
