import assert from 'node:assert/strict';
import { it } from 'node:test';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { concentration } from '../../src/core/concentration/definition.js';
import { settingOf } from '../../src/core/definition/form.js';
import { t } from '../../src/maker/language/translate.js';

const entries = (length, clue = 'short') =>
  Array.from({ length }, (_, index) => ({ word: `w${index}`, clue }));

/** What the maker's form holds. */
const formOf = (entries, values = {}) =>
  Object.fromEntries(
    concentration.maker
      .fields({ entries, values, t })
      .filter(Boolean)
      .map((field) => [field.name, settingOf(values, field)]),
  );

it('suggests rounds for a long list, and sooner for one of sentences', () => {
  const sentence = 'How green plants make their food';
  const lists = [entries(0), entries(10), entries(11), entries(6, sentence), entries(7, sentence)];
  assert.deepEqual(
    lists.map((list) => formOf(list).roundSize),
    ['', '', '6', '', '4'],
  );
});

it('leaves a choice of the teacher’s as it is', () => {
  const choices = [{ roundSize: '' }, { roundSize: '10' }, { size: '4' }];
  assert.deepEqual(
    choices.map((values) => formOf(entries(25), values).roundSize),
    ['', '10', ''],
  );
});

it('offers no size for a list in rounds, and no preview for cards that stay up', () => {
  assert.deepEqual(Object.keys(formOf(entries(25), { faceUp: 'true' })), [
    'faceUp',
    'roundSize',
    'speak',
    'players',
    'seed',
  ]);
});

it('carries both settings in a code', async () => {
  const puzzle = { game: 'concentration', pairs: [['a', 'b']], roundSize: 6, faceUp: true };
  assert.deepEqual(await decodePuzzle(await encodePuzzle(puzzle)), puzzle);
  await assert.rejects(encodePuzzle({ ...puzzle, roundSize: 1 }), /roundSize/);
});
