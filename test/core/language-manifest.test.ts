import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifestSource } from '../../scripts/build/languages.js';
import { DEFAULT_WORD_LENGTH, MAX_WORD_LENGTH, MIN_WORD_LENGTH } from '../../src/core/jordle/limits.js';
import { describeDictionaries } from '../../src/maker/menus.js';
import { WORD_FILES, WORD_LENGTHS } from '../../src/platform/generated/languages.js';

test('a new word language and a new translation reach the manifest, and other files do not', () => {
  const source = manifestSource({ it: { lengths: [5, 6] } }, ['en', 'format.ts', 'nl.ts', 'fil.ts']);
  assert.deepEqual(
    [...source.matchAll(/=> import\('\.\.\/\.\.\/(.+)\.js'\)/g)].map(([, path]) => path),
    ['words/generated/it-5', 'words/generated/it-6', 'i18n/fil', 'i18n/nl'],
  );
});

test('every language has the default length, and every listed length can be asked for and loads', async () => {
  for (const [lang, lengths] of Object.entries(WORD_LENGTHS)) {
    assert.ok(lengths.includes(DEFAULT_WORD_LENGTH), lang);
    for (const length of lengths) {
      assert.ok(length >= MIN_WORD_LENGTH && length <= MAX_WORD_LENGTH, `${lang}-${length}`);
      const { guesses } = (await WORD_FILES[`${lang}-${length}`]()).default();
      assert.equal([...guesses[0]].length, length);
    }
  }
});

test('the maker names the dictionaries by their lengths', () => {
  const released = { en: [4, 5, 6, 7, 8], es: [5], fr: [5] };
  assert.equal(
    describeDictionaries(released),
    'Dictionaries: English, 4 to 8 letters; Spanish and French, 5.',
  );
  assert.equal(
    describeDictionaries({ ...released, de: [5, 7], it: [5] }),
    'Dictionaries: English, 4 to 8 letters; Spanish, French and Italian, 5; German, 5 and 7.',
  );
});
