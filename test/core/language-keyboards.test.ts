import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { foldTile, toCapital, toLetters, toLower } from '../../src/core/language/alphabet.js';
import { alphabetFor, alphabetOf, tabledLanguages } from '../../src/core/language/alphabets.js';
import { fitKeyboard } from '../../src/core/language/fit-keyboard.js';
import { abcRows } from '../../src/core/language/keyboard.js';

const fit = (words, lang = 'en') => fitKeyboard(alphabetFor(words, lang), words);
const keysFor = (word, lang = 'en') => fit([word], lang)(word).rows.flat();

test('the keyboards of every language have each of its letters once, and fit a phone', () => {
  for (const lang of tabledLanguages()) {
    const alphabet = alphabetOf(lang);
    for (const rows of [alphabet.rows, abcRows(alphabet)]) {
      assert.deepEqual(rows.flat().sort(), [...alphabet.letters].sort(), lang);
      assert.ok(Math.max(...rows.map((row) => row.length)) <= 12, lang);
    }
  }
});

test('every letter survives being typed as a capital', () => {
  for (const alphabet of tabledLanguages().map((lang) => alphabetOf(lang)))
    for (const letter of alphabet.letters)
      assert.equal(foldTile(toLower(toCapital(letter, alphabet.lang), alphabet), alphabet), letter);
});

test('a keyboard can type every word of any list', () => {
  const scripts = ['abcéñßøœ', 'абвїёђ', 'αβςώ', 'אבםן', 'ابأةپ', 'さくらカ', '学校书馆', 'กขค', 'ሰላም'];
  const letters = fc.subarray(scripts, { minLength: 1, maxLength: 3 }).map((some) => [...some.join('')]);
  const lists = letters.chain((some) =>
    fc.array(fc.string({ unit: fc.constantFrom(...some), minLength: 2, maxLength: 16 }), { minLength: 1 }),
  );
  const property = fc.property(lists, fc.constantFrom('en', 'de', 'tr', 'ar', 'ja'), (words, lang) => {
    const alphabetOfWord = fit(words, lang);
    for (const word of words) {
      const alphabet = alphabetOfWord(word);
      const keys = alphabet.rows.flat();
      assert.equal(new Set(keys).size, keys.length);
      for (const letter of toLetters(word, alphabet)) assert.ok(keys.includes(letter), letter);
      // Added keys that changed from word to word would tell the words apart.
      assert.deepEqual(alphabet.rows, alphabetOfWord(words[0]).rows);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a list that the usual keyboard can type adds no key', () => {
  assert.equal(keysFor('café').length, 26);
});

test('a lone added letter hides among others', () => {
  const added = keysFor('smørrebrød').filter((key) => !/[a-z]/.test(key));
  assert.deepEqual([added.length, added.includes('ø')], [6, true]);
});

test('a lone word in a script without a table hides among well-formed letters of that script', () => {
  for (const [word, wellFormed] of [
    ['முகம்', /^[க-வஷ-ஹ][ு்]?$/],
    ['किताब', /^[क-ह][ािी]?$/],
    ['さくら', /^[あ-ん]$/],
    ['학교', /^[가-힣]$/],
    ['学校', /^[一-鿿]$/],
  ] as const) {
    const keys = keysFor(word);
    assert.equal(keys.length, 27, word);
    for (const key of keys) assert.match(key, wellFormed);
    assert.deepEqual(keys, keys.toSorted());
  }
});

test('with too many letters for one keyboard, each word hides among those of the others', () => {
  const words = Array.from({ length: 60 }, (_, index) => String.fromCharCode(0x4e00 + index, 0x5b00 + index));
  for (const word of words) {
    const keys = fit(words, 'zh')(word).rows.flat();
    assert.equal(keys.length, 40);
    assert.ok([...word].every((letter) => keys.includes(letter)));
  }
});
