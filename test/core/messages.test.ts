import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { markLetters } from '../../src/core/jordle/marks.js';
import { toCapitals } from '../../src/core/language/alphabet.js';
import { MIN_TILES } from '../../src/core/language/playable.js';
import { formatMessage } from '../../src/i18n/format.js';

const english = {};
for (const file of readdirSync(fromRoot('src/i18n/en')))
  Object.assign(english, ...Object.values(await import(`../../src/i18n/en/${file}`)));

const tables = { en: english };
for (const lang of ['es', 'fr', 'de', 'pt', 'ar'])
  tables[lang] = (await import(`../../src/i18n/${lang}.js`)).default;

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholders = (text) => [...new Set(text.match(/{\w*}/g))].sort();

/** Which copy of the repeated letter each language's sentence says is marked. */
const EXAMPLES = {
  en: ['last', /last E/],
  es: ['first', /primera E/],
  fr: ['last', /dernier E/],
  de: ['last', /letzte E/],
  pt: ['last', /último E/],
  ar: ['first', /الميم الأولى/],
};

for (const [lang, messages] of Object.entries(tables)) {
  test(`${lang} has every message, with its placeholders`, () => {
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(messages)) {
      const wanted = placeholders(formsOf(english[key]).other);
      for (const [form, text] of Object.entries(formsOf(message))) {
        // "One try" and Arabic's dual spell the number out.
        const isNeeded = (name) => name !== '{count}' || !['zero', 'one', 'two'].includes(form);
        assert.deepEqual(placeholders(text).filter(isNeeded), wanted.filter(isNeeded), `${key} ${form}`);
      }
    }
  });

  test(`${lang} has the plural forms of the numbers that a game shows`, () => {
    const rules = new Intl.PluralRules(lang);
    // From 11 on, Arabic's `many` is written as `other` is, or `other` stands for it.
    const counts = [1, 2, 3, 10, 100];
    const lacking = Object.entries(messages).flatMap(([key, message]) =>
      counts
        .filter((count) => count >= MIN_TILES || !['guessField', 'wrongLength'].includes(key))
        .filter((count) => typeof message !== 'string' && !message[rules.select(count)])
        .map((count) => `${key} ${count}`),
    );
    const flattened = Object.keys(english).filter(
      (key) => typeof english[key] !== 'string' && typeof messages[key] === 'string',
    );
    // Such a message is worded so that no noun follows its number, as in "Words found: 3".
    for (const key of flattened) assert.doesNotMatch(messages[key], /\{count\} \p{L}{3}/u, key);
    assert.deepEqual(lacking, []);
  });

  test(`the ${lang} help example shows what its sentence says`, () => {
    const { helpExample, helpExampleAnswer: answer, helpExampleGuess: guess } = messages;
    const [which, says] = EXAMPLES[lang];
    const tiles = [...guess];
    const repeated = tiles.find((tile, index) => tiles.indexOf(tile) < index && answer.includes(tile));
    const marks = [...markLetters(tiles, [...answer])].filter((_, index) => tiles[index] === repeated);
    assert.equal(answer.length, guess.length);
    assert.equal(answer.split(repeated).length, 2);
    assert.match(marks.join(''), which === 'first' ? /^gi+$/ : /^i+g$/);
    assert.match(helpExample, says);
    for (const word of [answer, guess]) assert.ok(helpExample.includes(toCapitals(word, lang)), word);
  });
}

test('a count picks its form, and values stay text', () => {
  const message = { one: 'one', two: 'two', few: '{count} few', other: '{count} {name}' };
  assert.deepEqual(
    [1, 2, 3, 11].map((count) => formatMessage(message, 'ar', { count, name: '$& {count}' })),
    ['one', 'two', '3 few', '11 $& {count}'],
  );
});
