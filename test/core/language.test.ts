import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { english, toCapitals, toTiles } from '../../src/core/language/alphabet.js';
import { findGaps } from '../../src/core/language/punctuation.js';
import { alphabetFor, alphabetOf } from '../../src/core/language/alphabets.js';
import { findWordFault } from '../../src/core/language/playable.js';

for (const [name, lang, answer, guess, marks] of [
  ['Turkish i and ı are two letters', 'tr', 'ılık', 'ilik', 'igig'],
  ['Turkish I is the capital of ı', 'tr', 'ılık', 'ILIK', 'gggg'],
  ['Turkish İ is the capital of i', 'tr', 'inci', 'İNCİ', 'gggg'],
  ['a Spanish accent only decorates', 'es', 'ÁRBOL', 'ARBOL', 'ggggg'],
  ['Spanish ñ is not n', 'es', 'año', 'ano', 'gig'],
  ['English folds ñ', 'en', 'año', 'ano', 'ggg'],
  ['German ö is not o, and ß is one tile', 'de', 'GRÖßE', 'große', 'ggigg'],
  ['French folds ç and é', 'fr-CA', 'façade', 'FACADÉ', 'gggggg'],
  ['Swedish å, ä and a are three letters', 'sv', 'åt', 'ät', 'ig'],
  ['a combining accent joins its letter', 'fr', 'café', 'cafe\u0301', 'gggg'],
  ['a Tamil vowel sign joins its letter', 'ta', 'முகம்', 'மகமு', 'igy'],
  ['a Hebrew final letter is its ordinary form', 'he', 'שלום', 'םולש', 'yyyy'],
  ['Hebrew is known on an English page', 'en', 'שלום', 'שלומ', 'gggg'],
  ['Hebrew points only decorate', 'he', 'שָׁלוֹם', 'שלום', 'gggg'],
  ['Greek folds accents and the final sigma', 'el', 'λόγος', 'ΛΟΓΟΣ', 'ggggg'],
  ['Russian й is not и', 'ru', 'мой', 'мои', 'ggi'],
  ['Arabic folds vowel marks, hamza and stretching', 'ar', 'أَسَد', 'اسـد', 'ggg'],
  ['Arabic positional forms are one letter', 'ar', 'باب', '\ufe91\ufe8e\ufe8f', 'ggg'],
  ['gaps need not be typed', 'en', 'ice cream', 'icecream', 'gggggggg'],
]) {
  test(name, () => assert.equal(scoreGuess(guess, answer, { lang }), marks));
}

test('a capital is never two tiles', () => {
  assert.equal(toCapitals('größe', 'de'), 'GRÖßE');
  assert.equal(toCapitals('iı', 'tr'), 'İI');
});

test('gaps stand between tiles', () => {
  assert.deepEqual(findGaps("jack-o'-lantern", english), { 4: '-', 5: "'-" });
  assert.deepEqual(toTiles('Yo-Yo', alphabetOf('en')), [...'yoyo']);
});

test('a word has 2 to 30 tiles, all letters', () => {
  const faults = ['a', 'ox', 'a'.repeat(30), 'a'.repeat(31), 'r2d2', 'மு', '🦊🦊'].map((word) =>
    findWordFault(word, alphabetOf('en')),
  );
  assert.deepEqual(faults, ['length', undefined, undefined, 'length', 'letters', 'length', 'letters']);
});

test('words in another script bring their own alphabet', () => {
  assert.equal(alphabetFor(['שלום'], 'en').rtl, true);
  assert.equal(alphabetFor(['їжак'], 'en').lang, 'uk');
  assert.equal(alphabetFor(['vole'], 'ar').lang, 'en');
});
