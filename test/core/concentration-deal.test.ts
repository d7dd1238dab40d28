import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { dealCards, randomForDeal } from '../../src/core/concentration/deal.js';
import { readPairs } from '../../src/core/concentration/own-pairs.js';
import { isSafeImageUrl } from '../../src/core/lists/pictures.js';
import { seededRandom } from '../../src/core/random.js';

const check = (property) => fc.assert(property, { seed: 1 });
const sizes = fc.integer({ min: 2, max: 7 });
const list = (length) => Array.from({ length }, (_, index) => [`q${index}`, `a${index}`] as const);
const layout = (seed, round, size) =>
  dealCards(randomForDeal(seed, round), size)
    .cards.map((face) => face ?? '*')
    .join('');

test('a deal holds the capitals from A, each twice, round a free centre if the size is odd', () => {
  check(
    fc.property(fc.string(), sizes, (seed, size) => {
      const { cards, columns } = dealCards(seededRandom(seed), size);
      const letters = 'ABCDEFGHIJKLMNOPQRSTUVWX'.slice(0, (size * size) / 2);
      assert.equal(cards.filter(Boolean).sort().join(''), letters.replace(/./g, '$&$&'));
      assert.deepEqual([columns, cards.length], [size, size * size]);
      assert.equal(cards.indexOf(null), size % 2 ? (size * size - 1) / 2 : -1);
    }),
  );
});

test('the six layouts of size 2 are equally likely', () => {
  const counts = new Map();
  for (let seed = 0; seed < 12_000; seed++) {
    const dealt = layout(`${seed}`, 0, 2);
    counts.set(dealt, (counts.get(dealt) ?? 0) + 1);
  }
  assert.equal(counts.size, 6);
  for (const count of counts.values()) assert.ok(Math.abs(count - 2000) < 140, `${count} of 12000`);
});

test('a seed gives these boards in every release', () => {
  assert.equal(layout('a', 0, 3), 'BDAC*BACD');
  assert.equal(layout('a', 0, 7), 'WTSIWVJONIAEDFTJGUGMQKEL*RDMSRFKQLPHXUABBXHNCPCOV');
  assert.equal(layout('a', 1, 4), 'HBBFHDEDCGACGFAE');
  assert.equal(dealCards(randomForDeal('a', 0), 2, list(9)).cards.join(' '), 'a5 q3 a3 q5');
});

test('no own card stands alone in the last row', () => {
  for (let length = 1; length <= 50; length++) {
    const { cards, columns } = dealCards(seededRandom('rows'), undefined, list(length));
    assert.notEqual(cards.length % columns, 1, `${length} pairs`);
  }
});

test('own pairs are dealt whole, as many as there is room for, 50 at most', () => {
  const lengths = fc.integer({ min: 1, max: 70 });
  check(
    fc.property(fc.string(), fc.option(sizes, { nil: undefined }), lengths, (seed, size, length) => {
      const own = list(length);
      const { cards, pairs, columns } = dealCards(seededRandom(seed), size, own);
      assert.equal(new Set(pairs).size, Math.min(length, size ? Math.floor(size ** 2 / 2) : 50));
      assert.deepEqual(cards.filter(Boolean).sort(), pairs.flat().sort());
      assert.ok(columns <= (size ?? 10) && Math.abs(columns - Math.ceil(cards.length / columns)) <= 1);
      assert.deepEqual(own, list(length));
    }),
  );
});

test('every pair of a long list gets its turn', () => {
  const random = seededRandom('turns');
  const dealt = Array.from({ length: 100 }, () => dealCards(random, 2, list(10)).pairs[0][0]);
  assert.equal(new Set(dealt).size, 10);
});

test('image addresses are http(s), relative or data:image', () => {
  for (const url of ['https://a.example/b', 'HTTP://a.example', 'a.png', '/a:b', '../a', 'data:image/png,x'])
    assert.equal(isSafeImageUrl(url), true, url);
  for (const url of ['', ' ', 'javascript:x', ' Java\nScript:x', '\0file:a', 'blob:a', 'data:text/html,x'])
    assert.equal(isSafeImageUrl(url), false, url);
});

test('faces are tidied, and a picture without alt text is named after its file', () => {
  assert.deepEqual(
    readPairs([
      [' cafe\u0301\n noir ', 0],
      [{ image: 'pics/red-fox.png?v=2' }, '🦊'],
    ]),
    {
      entries: [
        ['café noir', '0'],
        [{ image: 'pics/red-fox.png?v=2', alt: 'red fox' }, '🦊'],
      ],
      problems: [],
    },
  );
});

test('what cannot be used is explained by its number', () => {
  const refused = [{ image: 'javascript:x', alt: 'fox' }, 'renard'];
  const { entries, problems } = readPairs([refused, ['one'], ['a', ' '], null, ['a', 'b', 'c']]);
  assert.deepEqual(entries, [['fox', 'renard']]);
  assert.deepEqual(
    problems.map(({ line, code }) => [line, code]),
    [[1, 'listBadAddress'], ...[2, 3, 4, 5].map((line) => [line, 'listBadPair'])],
  );
});

test('a list pairs each word with its clue or itself, and names a picture after its partner', () => {
  const rows = [{ word: 'Chien', clue: 'Dog' }, 'Chat', { word: 'Fox', clue: 'pics/1.png' }];
  assert.deepEqual(readPairs(rows).entries, [
    ['Chien', 'Dog'],
    ['Chat', 'Chat'],
    ['Fox', { image: 'pics/1.png', alt: 'Fox' }],
  ]);
});
