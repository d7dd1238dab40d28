import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { fromRoot } from '../../../scripts/lib/paths.js';
import { anagramOf } from '../../../src/core/crossword/anagram.js';
import { layoutCrossword } from '../../../src/core/index.js';
import { english } from '../../../src/core/language/alphabet.js';
import { seededRandom, shuffle } from '../../../src/core/random.js';
import { OFFENSIVE } from '../../../src/core/word-search/tables.js';
import { build } from '../support/crossword.js';
import { judge } from '../support/crossword-judge.js';

const ENGLISH = ['-4', '', '-6', '-7', '-8'].flatMap((length) =>
  readFileSync(fromRoot(`src/words/en/frozen${length}.txt`), 'utf8').match(/^[a-z]+$/gm),
);
const drawn = (count, seed) => shuffle(ENGLISH, seededRandom(seed)).slice(0, count);
const bare = (word) => [...word.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase()];
const picture = (layout, lettersOf) =>
  judge(layout, lettersOf).grid.map((row) => row.map((letter) => letter || '.').join(''));

async function legal(words, options = {}, lettersOf = bare) {
  const layout = await layoutCrossword(words, options);
  const verdict = judge(layout, lettersOf);
  assert.deepEqual(verdict.faults, []);
  assert.equal(verdict.area, layout.width * layout.height);
  assert.deepEqual([...layout.placed.map(({ word }) => word), ...layout.unplaced].sort(), [...words].sort());
  return { ...layout, ...verdict };
}

describe('the judge', () => {
  const at = (word, row, column, direction, number) => ({ word, row, column, direction, number });
  for (const [fault, ...placed] of [
    [/clashes/, at('cat', 0, 0, 'across', 1), at('dog', 0, 0, 'down', 1)],
    [/no word for/, at('cat', 0, 0, 'across', 1), at('dog', 1, 0, 'across', 4)],
    [/no run for/, at('cats', 0, 0, 'across', 1), at('cat', 0, 0, 'across', 1)],
    [/no run for 2/, at('cat', 0, 0, 'across', 1), at('cow', 0, 0, 'down', 2)],
    [/leaves the grid/, at('horse', 0, 0, 'across', 1)],
  ])
    it(`finds ${fault}`, () => assert.match(judge({ width: 4, height: 4, placed }).faults.join(), fault));
});

describe('a crossword’s layout', () => {
  it('is legal and has every word, however awkward the words are', () => {
    // Few letters bring words inside words, twins and words that cannot cross.
    const word = fc
      .constantFrom('ab', 'abcde', 'abcdefghijklmnop')
      .chain((letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 7 }));
    return fc.assert(
      fc.asyncProperty(fc.array(word, { maxLength: 9 }), fc.string(), async (words, seed) => {
        assert.deepEqual((await legal(words, { seed })).unplaced, []);
      }),
      { seed: 17, numRuns: 50 },
    );
  });

  it('is in one piece, and dense, for usual words', async () => {
    const layouts = await Promise.all(
      ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => legal(drawn(20, seed), { seed })),
    );
    const mean = (name) => layouts.reduce((sum, layout) => sum + layout[name], 0) / layouts.length;
    assert.equal(mean('pieces'), 1);
    assert.ok(mean('crossings') >= 21.5 && mean('area') <= 230, `${mean('crossings')} in ${mean('area')}`);
    assert.ok(layouts.every(({ width, height }) => width <= height));
  });

  it('joins words that can be joined in only one way', async () => {
    for (const seed of ['1', '2', '3'])
      assert.equal((await legal(['gh', 'axb', 'eyf', 'bzc', 'fwg', 'cvd', 'due'], { seed })).pieces, 1);
  });

  it('sets apart a word that cannot cross', async () => {
    const { pieces, unplaced } = await legal(['otter', 'heron', 'jazz', 'milk']);
    assert.deepEqual([pieces, unplaced], [3, []]);
  });

  it('takes no word, and one word across', async () => {
    assert.deepEqual(await layoutCrossword([]), { width: 0, height: 0, placed: [], unplaced: [] });
    assert.deepEqual(picture(await legal(['otter'])), ['otter']);
  });

  it('names what cannot be played on tiles', async () => {
    assert.deepEqual((await legal(['otter', 'r2d2', 'a', 'x'.repeat(31), 'newt'])).unplaced, [
      'r2d2',
      'a',
      'x'.repeat(31),
    ]);
  });

  it('draws 100 words from a longer list, by the seed', async () => {
    const words = drawn(130, 'long');
    const [one, other] = await Promise.all(['1', '2'].map((seed) => legal(words, { seed })));
    assert.deepEqual([one.placed.length, one.pieces], [100, 1]);
    assert.notDeepEqual(one.unplaced, other.unplaced);
  });

  it('gives a phrase no cell for its spaces or punctuation', async () => {
    const words = ['la pomme de terre', 'le grand-père', 'aujourd’hui', 'Ça va ?', 'élève'];
    assert.equal((await legal(words, { lang: 'fr' })).pieces, 1);
  });

  it('crosses é with e only to join the grid, and never where accents count', async () => {
    assert.equal((await legal(['thé', 'mer'], { lang: 'fr' })).pieces, 1);
    assert.equal(
      (await legal(['thé', 'mer'], { lang: 'fr', accents: 'required' }, (word) => [...word])).pieces,
      2,
    );
    for (const seed of ['1', '2', '3'])
      await legal(['été', 'tête', 'mer', 'métro'], { lang: 'fr', seed }, (word) => [...word]);
  });

  it('keeps ñ apart from n in Spanish', async () => {
    assert.equal((await legal(['año', 'tren'], { lang: 'es' }, (word) => [...word])).pieces, 2);
  });

  it('gives a digraph one cell', async () => {
    const tiles = (word) => word.match(/ll|ng|dd|ch|./g);
    assert.equal((await legal(['llong', 'mynydd', 'llyn'], { lang: 'cy', digraphs: true }, tiles)).pieces, 1);
  });

  it('crosses a Hebrew final letter with its usual form', async () => {
    const letters = (word) => [...word.replace('ם', 'מ')];
    assert.equal((await legal(['שלום', 'מטר'], { lang: 'he' }, letters)).pieces, 1);
  });

  it('runs from the right in a script that has no table', async () => {
    assert.equal((await build(['ދިވެހި', 'ރާއްޖެ'], { lang: 'dv' })).alphabet.rtl, true);
  });
});

// Links and printed sheets depend on these. They must never change.
describe('released grids', () => {
  const RIVER = ['otter', 'heron', 'badger', 'newt', 'willow', 'trout', 'water lily'];

  it('of a short list, with and without a seed', async () => {
    assert.deepEqual(picture(await legal(RIVER), bare), [
      '..heron',
      '.....t.',
      '..w..t.',
      '.badger',
      '..t..r.',
      '.newt..',
      '..r.r..',
      'willow.',
      '..i.u..',
      '..l.t..',
      '..y....',
    ]);
    assert.deepEqual(picture(await legal([...RIVER, 'swan', 'reed', 'tadpole'], { seed: 'week 3' }), bare), [
      '....swan..',
      '.t.h.i....',
      'waterlily.',
      '.d.r.l....',
      '.p.o.o...b',
      '.o.newt..a',
      '.l....reed',
      '.e....o..g',
      '......u..e',
      '.....otter',
    ]);
  });

  it('of a list in pieces', async () => {
    assert.deepEqual(picture(await legal(['otter', 'heron', 'jazz', 'milk']), bare), [
      'heron.',
      '...t..',
      'j..t.m',
      'a..e.i',
      'z..r.l',
      'z....k',
    ]);
  });

  it('of a long list', async () => {
    const { width, height, placed } = await legal(drawn(120, 'pinned'), { seed: 'pinned' });
    assert.deepEqual(
      [width, height, placed.at(0), placed.at(-1)],
      [
        32,
        34,
        { word: 'group', row: 1, column: 2, direction: 'across', number: 4 },
        { word: 'fork', row: 30, column: 22, direction: 'down', number: 87 },
      ],
    );
  });

  it('and their anagrams', async () => {
    const puzzle = await build(['otter', 'ox', 'newt']);
    assert.deepEqual(puzzle.slots.map((slot) => anagramOf(slot, puzzle)).sort(), [
      'N W E T',
      'O R T T E',
      'X O',
    ]);
  });
});

it('an anagram has its word’s letters in another order', () =>
  fc.assert(
    fc.asyncProperty(fc.stringMatching(/^a[ab]{0,2}b$/), async (word) => {
      const puzzle = await build([word]);
      const letters = anagramOf(puzzle.slots[0], puzzle).toLowerCase().split(' ');
      assert.notEqual(letters.join(''), word);
      assert.deepEqual(letters.sort(), [...word].sort());
    }),
    { seed: 17, numRuns: 20 },
  ));

it('no built-in word’s anagram spells an offensive word', () => {
  const offensive = new RegExp(OFFENSIVE.get('en').replaceAll(' ', '|'), 'i');
  const anagram = (word) =>
    anagramOf(
      { cells: [...Array(word.length).keys()] },
      { cells: [...word].map((tile) => ({ tile, letter: tile })), alphabet: english },
    ).replaceAll(' ', '');
  assert.deepEqual(
    ENGLISH.filter((word) => offensive.test(anagram(word))),
    [],
  );
});

it('lengths are a newspaper’s', async () => {
  const { slots } = await build(['sea lion', 'grand-père', 'l’eau', 'a well-to-do man', 'Ça va ?'], {
    lang: 'fr',
  });
  assert.deepEqual(slots.map(({ lengths }) => lengths).sort(), ['1,4-2-2,3', '2,2', '3,4', '4', '5-4']);
});
