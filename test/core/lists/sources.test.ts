import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GAMES } from '../../../src/core/games.js';
import { decodeText } from '../../../src/core/lists/decode.js';
import { readEntries } from '../../../src/core/lists/entries.js';
import { MAX_BYTES, MAX_ENTRIES } from '../../../src/core/lists/limits.js';
import { parseWordList } from '../../../src/core/lists/parse-word-list.js';
import { readList } from '../../../src/core/lists/read-list.js';

const seeded = { seed: 5, numRuns: 400 };

test('every encoding gives the same text', () => {
  for (const text of ['cœur – café', 'قطة\nكلب'])
    for (const marked of [text, `\ufeff${text}`])
      for (const bytes of [
        Buffer.from(marked),
        Buffer.from(marked, 'utf16le'),
        Buffer.from(marked, 'utf16le').swap16(),
      ])
        assert.equal(decodeText(bytes), text);
  assert.equal(decodeText(Buffer.from('\x80 c\x9cur \x96 caf\xe9 \x9f', 'latin1')), '€ cœur – café Ÿ');
});

test('arrays and cells keep their places as lines', () => {
  const { entries, problems } = readEntries([
    'Vole',
    { clue: 'Lost' },
    ['mink', 'Dark'],
    { word: 'CAFE\u0301' },
  ]);
  assert.deepEqual(entries, [
    { word: 'vole', line: 1 },
    { word: 'mink', clue: 'Dark', line: 3 },
    { word: 'café', line: 4 },
  ]);
  assert.deepEqual(
    problems.map(({ line }) => line),
    [2],
  );
  const table = readList('Clue\tWord\n\t\nDark\tMink');
  assert.deepEqual([table.entries, table.problems], [[{ word: 'mink', clue: 'Dark', line: 3 }], []]);
});

test('a list may reach the limits but not pass them', () => {
  assert.equal(readList(`word\n${'ab\n'.repeat(MAX_ENTRIES)}`).entries.length, MAX_ENTRIES);
  assert.equal(readList('ab'.padEnd(MAX_BYTES)).entries.length, 1);
  for (const [list, message] of [
    [readList('ab\n'.repeat(MAX_ENTRIES + 1)), /100,000/],
    [readList('ab,'.repeat(MAX_ENTRIES + 1)), /100,000/],
    [readEntries(Array(MAX_ENTRIES + 1).fill('ab')), /100,000/],
    [readList('é'.repeat(MAX_BYTES / 2 + 1)), /2 MB/],
    [readList(new ArrayBuffer(MAX_BYTES + 1)), /2 MB/],
  ]) {
    assert.deepEqual([list.entries.length, list.problems.length], [0, 1]);
    assert.match(list.problems[0].message, message);
  }
});

test('a saved table comes back as it was', () => {
  const entry = fc.record({
    word: fc.stringMatching(/^[a-zé]{2,16}$/),
    clue: fc.stringMatching(/^[A-Z][a-z,;"|:= -]{0,20}\.$/),
  });
  fc.assert(
    fc.property(
      fc.array(entry, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('utf8', 'utf16le', 'latin1'),
      (given, delimiter, end, encoding) => {
        const rows = given.map(
          ({ word, clue }) => `"${clue.replaceAll('"', '""')}"${delimiter}${word.toUpperCase()}`,
        );
        const entries = given.map(({ word, clue }) => ({ word, clue: clue.replace(/ +/g, ' ') }));
        assert.deepEqual(parseWordList(Buffer.from([`Clue${delimiter}Word`, ...rows].join(end), encoding)), {
          entries,
          problems: [],
        });
      },
    ),
    seeded,
  );
});

test('any input gives entries or a reason, on lines that exist', () => {
  const pieces = fc.constantFrom(
    ...',;\t|\n\n\n""[]{}:= #',
    ' - ',
    'word',
    'clue',
    'date',
    'vole',
    '1. ',
    '3/4/2027',
    '2027-03-26',
    'May',
    '7',
  );
  const input = fc.oneof(
    fc.uint8Array({ maxLength: 300, size: 'max' }),
    fc.json(),
    fc.array(pieces, { maxLength: 30, size: 'max' }).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(input, fc.constantFrom('jordle', 'concentration'), (given, game) => {
      const { entries, problems } = readList(given, { rules: GAMES[game].list.rules });
      const last = (typeof given === 'string' ? given : decodeText(given)).split(/[\r\n\u2028\u2029]/).length;
      assert.ok(entries.length + problems.length > 0);
      for (const { line } of [...entries, ...problems]) assert.ok(line >= 1 && line <= last);
    }),
    { ...seeded, numRuns: 2000 },
  );
});
