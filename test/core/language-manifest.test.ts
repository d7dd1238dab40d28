import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifestSource } from '../../scripts/build/languages.js';
import { DEFAULT_WORD_LENGTH, MAX_WORD_LENGTH, MIN_WORD_LENGTH } from '../../src/core/jordle/limits.js';
import { toTiles } from '../../src/core/language/alphabet.js';
import { alphabetOf } from '../../src/core/language/alphabets.js';
import { withDigraphs } from '../../src/core/language/digraphs.js';
import { describeDictionaries, menus } from '../../src/maker/games/menus.js';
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
      assert.equal(toTiles(guesses[0], withDigraphs(alphabetOf(lang))).length, length);
    }
  }
});

test('the maker offers built-in words in twenty languages, by name', () => {
  const offered = new Map(menus().builtInLanguages.map(([tag, name]) => [tag || 'en', name]));
  assert.deepEqual([...offered.keys()].sort(), Object.keys(WORD_LENGTHS).sort());
  assert.equal(offered.size, 20);
  assert.equal(offered.get('hu'), 'Hungarian');
});

test('the maker names the dictionaries by their lengths', () => {
  const lengths = { en: [4, 5, 6], es: [5], fr: [5], de: [5, 7], it: [5] };
  assert.equal(
    describeDictionaries(lengths, menus().languageName),
    'Dictionaries, with their numbers of letters: English (4, 5, 6); Spanish, French, Italian (5); German (5, 7).',
  );
});

test('the maker offers UTC, and each time zone once, by its present name', () => {
  const zones = menus().timeZones.map(([zone]) => zone);
  for (const zone of ['UTC', 'Asia/Kolkata', 'Europe/Kyiv'])
    assert.equal(zones.filter((other) => other === zone).length, 1, zone);
  assert.ok(!zones.includes('Asia/Calcutta'));
  for (const timeZone of zones) new Intl.DateTimeFormat('en', { timeZone });
});
