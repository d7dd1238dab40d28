import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { findFaults } from '../../scripts/translate/faults.js';
import { readEnglish, readTranslation, translatedLanguages } from '../../scripts/translate/files.js';
import { markLetters } from '../../src/core/jordle/marks.js';
import { toCapitals, toTiles } from '../../src/core/language/alphabet.js';
import { tilingFor } from '../../src/core/language/spelling.js';
import { formatMessage } from '../../src/i18n/format.js';
import { english as makerEnglish } from '../../src/i18n/maker/messages.js';
import { TRANSLATIONS } from '../../src/platform/generated/languages.js';

const folder = fromRoot('src/i18n');
const english = await readEnglish(folder);
const translations = await Promise.all(TRANSLATIONS.map((lang) => readTranslation(folder, lang)));
const makerFolder = fromRoot('src/i18n/maker');
const makerTranslations = await Promise.all(
  translatedLanguages(makerFolder).map((lang) => readTranslation(makerFolder, lang)),
);

/** Which copy of the repeated letter a sentence says is marked. A language without a row follows English. */
const EXAMPLES = {
  en: ['last', /last E/],
  es: ['first', /primera E/],
  fr: ['last', /dernier E/],
  de: ['last', /letzte E/],
  pt: ['last', /último E/],
  ar: ['first', /الميم الأولى/],
};

for (const [part, source, translated, command] of [
  ['the games', english, translations, 'npm run translate'],
  ['the maker', makerEnglish, makerTranslations, 'npm run translate -- --maker'],
]) {
  for (const { lang, messages, credit } of translated) {
    test(`${lang} has every message, placeholder and plural form of ${part}, and says who made it`, () => {
      const faults = findFaults(lang, messages, source).map(({ key, fault }) => `${key} ${fault}`);
      assert.deepEqual(faults, [], `See ${command}:\n${faults.join('\n')}`);
      assert.equal(credit, 'A model-made translation.');
    });
  }

  test(`the English of ${part} has the same placeholders in both of its plural forms`, () => {
    const plurals = Object.fromEntries(Object.entries(source).filter(([, message]) => message.other));
    assert.deepEqual(findFaults('en', plurals, plurals), []);
  });
}

for (const { lang, messages } of [{ lang: 'en', messages: english }, ...translations]) {
  test(`the ${lang} help example shows what its sentence says`, () => {
    const { helpExample, helpExampleAnswer: answer, helpExampleGuess: guess } = messages;
    const tiles = [...guess];
    const repeated = tiles.find((tile, index) => tiles.indexOf(tile) < index && answer.includes(tile));
    const [which, says] = EXAMPLES[lang] ?? ['last', new RegExp(` ${toCapitals(repeated, lang)}[ .]`)];
    const marks = [...markLetters(tiles, [...answer])].filter((_, index) => tiles[index] === repeated);
    assert.equal(answer.split(repeated).length, 2);
    assert.match(marks.join(''), which === 'first' ? /^gi+$/ : /^i+g$/);
    assert.match(helpExample, says);
    for (const word of [answer, guess]) {
      assert.ok(helpExample.includes(toCapitals(word, lang)), word);
      // The help draws a tile for each character, which would split a digraph.
      assert.deepEqual([word.length, toTiles(word, tilingFor([word], lang, true)).length], [5, 5], word);
    }
  });
}

test('a count picks its form, and values stay text', () => {
  const message = { one: 'one', two: 'two', few: '{count} few', other: '{count} {name}' };
  assert.deepEqual(
    [1, 2, 3, 11].map((count) => formatMessage(message, 'ar', { count, name: '$& {count}' })),
    ['one', 'two', '3 few', '11 $& {count}'],
  );
});
