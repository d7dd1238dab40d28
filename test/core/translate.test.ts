import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { findFaults } from '../../scripts/translate/faults.js';
import { mergeSheet } from '../../scripts/translate/merge.js';
import { askFor, readSheet } from '../../scripts/translate/sheet.js';

const PLAIN = '{count} letters';
const PLURAL = { one: '1 try', other: '{count} tries' };
const english = { play: 'Play', tries: PLURAL };

const FAULTS = [
  ['de', 'Play', undefined, ['is missing']],
  ['de', 'Play', ' ', ['is empty']],
  ['de', 'Try {word}.', 'Versuch {Wort}.', ['lacks {word}', 'has an unknown {Wort}']],
  ['de', 'Try {word}.', 'Versuch {word}}.', ['has an unknown }']],
  ['de', 'At most 30', 'Höchstens 16', ['lacks the figure 30']],
  ['de', 'Play', { one: 'Spiel', other: 'Spiele' }, ['has plural forms, but no count']],
  ['de', PLURAL, '{count} Versuche', ['needs plural forms']],
  ['de', PLURAL, 'Versuche: {count}', []],
  ['de', PLURAL, { one: 'Einer', few: '{count}', other: '{count}' }, ['has a needless form, few']],
  ['de', PLAIN, '{count} Buchstaben', []],
  ['pl', PLAIN, '{count} liter', ['needs plural forms']],
  ['ro', PLAIN, '{count} de litere', ['needs plural forms']],
  ['ro', '{count} of {max}', '{count} din {max}', []],
  ['tr', PLURAL, '{count} tahmin', []],
  ['id', PLURAL, '{count} tebakan', []],
  ['pl', PLURAL, { one: 'Jedna', other: '{count} prób' }, ['lacks the form few']],
  ['ru', PLURAL, { one: 'Одна', few: '{count}', other: '{count}' }, ['lacks {count} in the form one']],
];

for (const [lang, source, message, faults] of FAULTS) {
  test(`${JSON.stringify(message)} in ${lang}: ${faults.join(', ') || 'no fault'}`, () => {
    assert.deepEqual(
      findFaults(lang, { key: message }, { key: source }).map(({ fault }) => fault),
      faults,
    );
  });
}

test('a message that English no longer has is a fault', () => {
  assert.deepEqual(findFaults('de', { old: 'Alt' }, {}), [{ key: 'old', fault: 'is not in English' }]);
});

test('a sheet asks for what is missing, and can be filled in as it is', () => {
  const polish = { lang: 'pl', note: 'It says “ty”.', messages: { play: 'Graj' } };
  const sheet = askFor([polish], english);
  assert.match(sheet, /^# pl \[1\|2 3 4\|0 5 6\] It says “ty”\.$/m);
  assert.match(sheet, /\n\n\[tries\]\nen \[1 try\|{count} tries\]\n# is missing: all$/);
  const { pl } = readSheet(`${sheet}\npl {count} [próba|próby|prób]`, english);
  assert.deepEqual(pl, { tries: { one: '{count} próba', few: '{count} próby', other: '{count} prób' } });
  assert.equal(askFor([{ ...polish, messages: { ...polish.messages, ...pl } }], english), '');
});

test('a sheet may go by language, and keeps brackets and bars that are no choice', () => {
  assert.deepEqual(readSheet('[fr]\r\nplay [a] | b\\u00a0!\r\n', english), {
    fr: { play: '[a] | b\u00a0!' },
  });
});

function folderWithGerman(t) {
  const folder = mkdtempSync(join(tmpdir(), 'jordle-translate-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(folder, 'de.ts'),
    `/** By a teacher. It says “du”. */ export default { tries: 'Versuche: {count}', old: 'Alt' };`,
  );
  return folder;
}

test('merging keeps comments, follows English’s keys and order, and starts a new language', async (t) => {
  const folder = folderWithGerman(t);
  await mergeSheet(folder, '[play]\nde Los\\u00a0!\nfi Pelaa', english);
  assert.equal(
    readFileSync(join(folder, 'de.ts'), 'utf8'),
    `import type { Messages } from './messages.js';

/**
 * By a teacher.
 * It says “du”.
 */
const messages: Messages = {
  play: 'Los\\u00a0!',
  tries: 'Versuche: {count}',
};

export default messages;
`,
  );
  assert.match(readFileSync(join(folder, 'fi.ts'), 'utf8'), /model-made.*play: 'Pelaa'/s);
});

for (const [lines, error] of [
  ['[tries]\npl {count} [próba|prób]', /Line 4: .* needs \[one\|few\|other\]/],
  ['[paly]\nde Los', /Line 4: paly and de are not/],
  ['[play]\nund so weiter', /Line 4: play and und are not/],
]) {
  test(`a sheet with ${JSON.stringify(lines)} changes nothing`, async (t) => {
    const folder = folderWithGerman(t);
    await assert.rejects(mergeSheet(folder, `[play]\nfi Pelaa\n${lines}`, english), error);
    assert.deepEqual(readdirSync(folder), ['de.ts', 'package.json']);
  });
}
