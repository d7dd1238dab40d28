import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { encodeFrontCoded, encodeTrie } from '../../scripts/words/encode.js';
import { decodeFrontCoded, decodeTrie, type MarkedWords } from '../../src/core/words/unpack.js';

type RoundTrip = (list: MarkedWords, alphabet: string, length: number) => MarkedWords;

const SPANISH = 'abcdefghijklmnopqrstuvwxyzñ';
/** With a digit for each digraph. It has more symbols than the trie has weights for. */
const HUNGARIAN = '012345678abcdefghijklmnopqrstuvwxyzáéíóöúüőű';

function assertRoundTrips(alphabets: readonly string[], longest: number, roundTrip: RoundTrip): void {
  const cases = fc
    // Two letters give a dense trie, and the whole alphabet a sparse one.
    .tuple(fc.constantFrom('ab', ...alphabets), fc.integer({ min: 1, max: longest }))
    .chain(([alphabet, length]) => {
      const word = fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
      const entries = fc.array(fc.tuple(word, fc.boolean()), { maxLength: 200, size: 'max' });
      return fc.record({ alphabet: fc.constant(alphabet), length: fc.constant(length), entries });
    });

  fc.assert(
    fc.property(cases, ({ alphabet, length, entries }) => {
      const marks = new Map(entries);
      const words = [...marks.keys()].sort();
      const list = { words, marked: words.filter((word) => marks.get(word)) };
      assert.deepEqual(roundTrip(list, alphabet, length), list);
    }),
    { seed: 5, numRuns: 150, examples: [[{ alphabet: 'ab', length: 5, entries: [] }]] },
  );
}

it('a range-coded trie decodes to what was packed', () => {
  assertRoundTrips([SPANISH, HUNGARIAN], 5, ({ words, marked }, alphabet, length) =>
    decodeTrie(encodeTrie(words, new Set(marked), alphabet, length), alphabet, length),
  );
});

it('front coding decodes to what was packed', () => {
  assertRoundTrips([SPANISH], 8, ({ words, marked }, _alphabet, length) =>
    decodeFrontCoded(encodeFrontCoded(words, new Set(marked)), length),
  );
});

it('front coding refuses a letter that its capital does not lead back to', () => {
  for (const word of ['straße', 'ışıklı', '0okolád'])
    assert.throws(() => encodeFrontCoded([word], new Set()), /Front coding cannot hold/);
});
