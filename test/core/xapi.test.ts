import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { type Result, toXapi } from '../../src/core/index.js';

const { default: validate } = createRequire(import.meta.url)('@learninglocker/xapi-validation');

const options = { actor: { mbox: 'mailto:ana@example.org' }, activityId: 'https://example.org/week-3/' };
const item = (word, more = {}) => ({ word, correct: true, attempts: 1, hints: 0, wrong: [], ...more });
const result: Result = {
  ...{ game: 'flashcards', heading: '<b>Été</b>', completed: true, score: 3, total: 5, milliseconds: 61_234 },
  items: [
    item('été', { clue: 'summer', correct: false, attempts: 2, wrong: ['ete', 'etè'] }),
    item('كتاب'),
    item('{a}[,]b'),
    item('été', { clue: 'been' }),
    item('ox', { correct: false, attempts: 0 }),
  ],
};

test('statements pass the validator, finished or not, and with no words', () => {
  const empty = { ...result, heading: '', score: 0, total: 0, items: [] };
  for (const each of [result, { ...result, completed: false }, empty])
    for (const statement of toXapi(each, options)) assert.deepEqual(validate(statement), []);
  assert.notDeepEqual(validate({ ...toXapi(result, options)[0], verb: {} }), []);
});

test('each word is answered under its own id, and the score comes last', () => {
  const statements = toXapi(result, options);
  assert.equal(new Set(statements.map(({ object }) => object.id)).size, 6);
  assert.deepEqual(
    statements.map(({ result }) => result.response),
    ['etè', 'كتاب', ' {a}[, ]b', 'été', undefined, undefined],
  );
  assert.deepEqual(statements[5].result, {
    ...{ completion: true, duration: 'PT61.23S' },
    score: { raw: 3, min: 0, max: 5, scaled: 0.6 },
  });
});

test('an unfinished game has progressed, and a word that was only seen is not yet wrong', () => {
  assert.deepEqual(
    toXapi({ ...result, completed: false }, options).map(({ verb }) => verb.display.en),
    ['answered', 'answered', 'answered', 'answered', 'progressed'],
  );
});

test('an activity id that is no address is refused', () => {
  assert.throws(() => toXapi(result, { ...options, activityId: 'week 3' }), TypeError);
});
