import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ownWordSource } from '../../src/core/jordle/word-source.js';
import { foldTile, toCapital, toLetters, toLower } from '../../src/core/language/alphabet.js';
import { alphabetFor, alphabetOf, tabledLanguages, tableOf } from '../../src/core/language/alphabets.js';
import { fitKeyboard } from '../../src/core/language/fit-keyboard.js';
import { abcRows, keyRows } from '../../src/core/language/keyboard.js';

const fit = (words, lang = 'en') => fitKeyboard(alphabetFor(words, lang), words);
const keysFor = (word, lang = 'en') => fit([word], lang)(word).rows.flat();

test('the keyboards of every language have each of its letters once, and fit a phone', () => {
  for (const lang of tabledLanguages()) {
    const alphabet = alphabetOf(lang);
    for (const rows of [alphabet.rows, abcRows(alphabet)]) {
      const keys = rows.flat();
      // A further key is another form of a letter, such as a final one.
      const typed = new Set(keys.map((key) => foldTile(key, alphabet)));
      assert.equal(new Set(keys).size, keys.length, lang);
      assert.deepEqual([...typed].sort(), [...alphabet.letters].sort(), lang);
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

test('a letter that a language lacks gets its key, and no other foreign letter does', () => {
  const added = (word, lang) => keysFor(word, lang).filter((key) => !/[a-z]/.test(key));
  assert.deepEqual([added('smørrebrød'), added('œil', 'fr'), added('ılık')], [['ø'], [], []]);
});

test('added letters hide among others of their language', () => {
  const added = keysFor('mẹ', 'vi').filter((key) => !/[a-z]/.test(key));
  assert.equal(added.length, 6);
  assert.ok(added.includes('ẹ') && added.every((key) => tableOf(alphabetOf('vi')).marked.includes(key)));
  for (const key of keysFor('kōkua', 'haw')) assert.match(key, /^[a-zāēīōū]$/);
});

test('every layout has each letter and accent of its language, in rows that fit a phone, and no two keys look alike', () => {
  for (const lang of tabledLanguages())
    for (const spelling of [{}, { digraphs: true }, { digraphs: true, accents: 'required' }]) {
      const word = alphabetOf(lang).letters.slice(0, 3).join('');
      const alphabet = ownWordSource([{ word }], lang, spelling).fit(word);
      const { marked = '', keepsMarks } = tableOf(alphabetOf(lang));
      const wanted = [...alphabet.letters, ...(spelling.accents && !keepsMarks ? marked : '')];
      for (const layout of ['auto', 'abc', 'qwerty', 'azerty', 'qwertz']) {
        const rows = keyRows(alphabet, layout);
        const faces = rows.flat().map((key) => toCapital(key, alphabet.lang));
        const name = `${lang} ${layout} ${alphabet.spelling}`;
        assert.deepEqual(
          wanted.filter((letter) => !rows.flat().includes(letter)),
          [],
          name,
        );
        assert.equal(new Set(faces).size, faces.length, name);
        assert.ok(rows.length <= 5 && rows.every((row) => row.length <= 12), name);
      }
    }
});

test('a layout puts its own letters first, and suits only Latin letters', () => {
  const rows = (lang, layout) => keyRows(alphabetOf(lang), layout).map((row) => row.join(''));
  assert.deepEqual(rows('fr', 'qwerty'), ['qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
  assert.deepEqual(rows('de', 'qwerty'), ['äöüß', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
  assert.deepEqual(rows('es', 'qwertz'), ['qwertzuiop', 'asdfghjklñ', 'yxcvbnm']);
  assert.deepEqual(rows('ru', 'azerty'), rows('ru', 'auto'));
});

test('the right spelling of an Arabic, Persian or Hebrew word can be typed', () => {
  for (const [word, lang] of [
    ['سؤال', 'ar'],
    ['طائرة', 'ar'],
    ['أسد', 'ar'],
    ['آب', 'fa'],
    ['שלום', 'he'],
  ])
    assert.deepEqual(
      [...word].filter((letter) => !keysFor(word, lang).includes(letter)),
      [],
      word,
    );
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
