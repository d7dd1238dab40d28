import assert from 'node:assert/strict';
import { it } from 'node:test';
import { gridList, gridWordsNeeded } from '../../../src/core/grids/definition.js';
import { draw } from '../../../src/core/grids/grid-word.js';
import { lengthsOf } from '../../../src/core/grids/lengths.js';
import { chooseWords } from '../../../src/core/grids/words.js';
import { alphabetFor } from '../../../src/core/language/alphabets.js';

const tile = (word, options = {}) => chooseWords([{ word }], { seed: '', ...options }).words[0];

it('gives lengths as a newspaper does', () => {
  assert.deepEqual(
    ['cat', 'ice cream', 'arc-en-ciel', 'l’eau', 'oh, no!'].map((word) => lengthsOf(tile(word))),
    ['3', '3,5', '3-2-4', '4', '2,2'],
  );
  assert.equal(lengthsOf(tile('y llong', { lang: 'cy', digraphs: true })), '1,3');
});

it('shows a word as spelled, and compares it as the page chooses', () => {
  const { tiles, letters } = tile('thé', { lang: 'fr' });
  assert.deepEqual([tiles.join(''), letters.join('')], ['thé', 'the']);
  assert.equal(tile('thé', { lang: 'fr', accents: 'required' }).letters.join(''), 'thé');
  assert.equal(tile('ban|gor', { lang: 'cy', digraphs: true }).entry.word, 'bangor');
});

it('draws the same words for a seed in every release, in their own order', () => {
  const letters = [...'abcdefghij'];
  assert.deepEqual(
    ['', 'a'].map((seed) => draw(letters, seed, 4).join('')),
    ['abch', 'cfgi'],
  );
  assert.deepEqual(draw(letters, 'a'), letters);
});

it('puts a list into a puzzle and takes it out again', () => {
  const rows = [{ word: 'cat' }, { word: 'dog', clue: 'It barks' }];
  const puzzle = { ...JSON.parse(JSON.stringify({ words: gridList.toSetting(rows) })), wordLang: 'en' };
  assert.deepEqual(gridList.fromPuzzle(puzzle), { list: rows, settings: { wordLang: 'en' } });
  assert.equal(gridList.fromPuzzle({ words: 'cat' }).list, 'cat');
});

it('needs built-in words only without a list', () => {
  assert.deepEqual(gridWordsNeeded({ words: 'cat' }, alphabetFor), []);
  assert.deepEqual(gridWordsNeeded({ wordLang: 'fr-CA' }, alphabetFor), [
    { lang: 'fr', length: 5, isFrozen: true },
  ]);
});
