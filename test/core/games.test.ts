import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { COMMON_SETTINGS } from '../../src/core/codes/common.js';
import { checkFields } from '../../src/core/codes/fields.js';
import { GAME_NAMES, gameOrDefault, GAMES } from '../../src/core/games.js';
import { alphabetFor } from '../../src/core/language/alphabets.js';
import { parseWordList } from '../../src/core/lists/parse-word-list.js';
import { menus } from '../../src/maker/games/menus.js';
import { t } from '../../src/maker/language/translate.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const elements = JSON.parse(read('custom-elements.json')).modules.flatMap(({ declarations }) => declarations);
const written = (rows) => rows.map(({ word, clue }) => [word, clue]);

for (const game of GAME_NAMES) {
  const { tag, code, list, maker } = GAMES[game];
  const { entries, problems } = parseWordList(t('exampleList'), { game });

  test(`${game}: a code carries only properties of its element, and none that reaches beyond the game`, () => {
    const properties = elements.find(({ tagName }) => tagName === tag).members.map(({ name }) => name);
    for (const name of [...COMMON_SETTINGS, ...code.settings]) {
      assert.ok(properties.includes(name), name);
      assert.doesNotMatch(name, /^(src|puzzle|storage|storageKey|store|shareUrl|keyScope|messages)$/);
    }
    for (const name of [list.setting, ...maker.keptSettings]) assert.ok(code.settings.includes(name), name);
    assert.throws(() => checkFields({ game, [list.setting]: [5] }), { reason: 'invalid' });
  });

  test(`${game}: the example list becomes a puzzle, and comes back from it`, () => {
    assert.deepEqual(problems, []);
    const back = list.fromPuzzle(checkFields({ game, [list.setting]: list.toSetting(entries) }));
    assert.deepEqual(written(back.list), written(entries));
    assert.ok(!(list.setting in back.settings));
  });

  test(`${game}: a code takes every choice that the form offers`, () => {
    const forms = [[], entries, [{ word: 'vole', date: '2027-03-26' }]].flatMap((entries) =>
      [{}, { mode: maker.daily?.mode }].map((values) => ({ values, entries, menus: menus(), t })),
    );
    for (const { name, options = [] } of forms.flatMap(maker.fields).filter(Boolean)) {
      assert.ok([...COMMON_SETTINGS, ...code.settings].includes(name), name);
      for (const [value] of options.filter(([value]) => value))
        assert.equal(`${checkFields({ game, [name]: value })[name]}`, value);
    }
  });
}

test('a name that is no game, even one that every object has, is refused in a code and the default elsewhere', () => {
  for (const game of ['chess', 'constructor', '__proto__', undefined]) {
    assert.throws(() => checkFields({ game }), { reason: 'invalid' });
    assert.equal(gameOrDefault(game), 'jordle');
    assert.deepEqual(parseWordList('OTTER', { game }).entries, [{ word: 'otter' }]);
  }
});

test('an added picture comes back to its row', () => {
  const { toSetting, fromPuzzle } = GAMES.concentration.list;
  const rows = [{ word: 'chien', clue: 'A dog', picture: 'data:image/png;base64,AAAA' }];
  assert.deepEqual(fromPuzzle({ pairs: toSetting(rows) }).list, rows);
});

test('a puzzle names the built-in words that it needs offline', () => {
  const needs = (puzzle) => GAMES.jordle.page.wordsNeeded(puzzle, alphabetFor);
  assert.deepEqual(needs({ lang: 'fr', wordLength: 6 }), [{ lang: 'en', length: 6, isFrozen: false }]);
  assert.deepEqual(needs({ lang: 'es', mode: 'daily', words: ['gato', { word: 'pato' }] }), [
    { lang: 'es', length: 4, isFrozen: true },
    { lang: 'es', length: 5, isFrozen: true },
  ]);
});

test('the first file of a game carries neither the table nor the language manifest', () => {
  const signs = [
    ...GAME_NAMES.map((game) => GAMES[game].maker.summary),
    'lazy/words-es-5',
    'lazy/messages-es',
  ];
  for (const game of GAME_NAMES) {
    const script = read(`dist/${GAMES[game].tag}.js`);
    for (const sign of signs) assert.ok(!script.includes(sign), `${game} has "${sign}"`);
  }
  // The signs are real: the script with everything in it has them all.
  for (const sign of signs) assert.ok(read('dist/jordle.standalone.js').includes(sign), sign);
});
