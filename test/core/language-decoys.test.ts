import assert from 'node:assert/strict';
import { test } from 'node:test';
import { alphabetFor } from '../../src/core/language/alphabets.js';
import { lookalikes } from '../../src/core/language/decoys.js';

test('the long vowel mark is hidden among everyday kana', () => {
  const alphabet = alphabetFor(['コーヒー'], 'ja');
  assert.deepEqual(lookalikes(['ー'], alphabet), lookalikes(['コ'], alphabet));
});
