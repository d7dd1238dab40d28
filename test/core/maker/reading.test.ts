import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createList } from '../../../src/maker/library/list.js';
import { check } from '../../../src/maker/made.js';
import { sourceOf, withSource } from '../../../src/maker/words/reading.js';
import { warningsOf } from '../../../src/maker/words/warnings.js';

const read = (text, list = createList()) => withSource(list, sourceOf(text, list));
const cellsOf = ({ rows }) => rows.map(({ word, clue }) => [word, clue]);
const warningsIn = (list) => list.rows.map((row) => warningsOf(row, check(list)).join(' '));

test('a header’s first language holds the words and is theirs, unless the teacher has named another', () => {
  const text = 'French\tEnglish\nchat\tcat';
  assert.deepEqual([cellsOf(read(text)), read(text).settings.wordLang], [[['chat', 'cat']], 'fr']);
  assert.deepEqual(cellsOf(read(text, createList({ settings: { wordLang: 'en' } }))), [['cat', 'chat']]);
});

test('years stay with their events, and numbers that count the rows go', () => {
  assert.deepEqual(cellsOf(read('1066\tHastings\n1789\tBastille')), [
    ['1066', 'Hastings'],
    ['1789', 'Bastille'],
  ]);
  assert.deepEqual(cellsOf(read('1\tchat\n2\tchien\n3\tlapin')).flat().filter(Boolean), [
    'chat',
    'chien',
    'lapin',
  ]);
});

test('a row is warned of only for the games that are handed out', () => {
  const sums = read('7 x 8 = 56\n3 + 4 = 7');
  assert.deepEqual(warningsIn(sums), ['', '']);
  assert.match(
    warningsIn(read('chat - cat\nchien - dog\nR2D2 - robot'))[2],
    /^Not in: Word search, Crossword, Jordle/,
  );
  const [plain, long, lone] = warningsIn(read('chat - cat\nanticonstitutionnellement - unlawfully\nFood'));
  assert.deepEqual(
    [plain, long, lone],
    ['', 'So many letters make the grids small on a phone.', 'This row has no clue.'],
  );
});

test('dates that could be read both ways point to the choice, and nothing is handed out meanwhile', () => {
  const list = read('04/01/2027\tpomme\tapple\n05/01/2027\tpoire\tpear');
  assert.deepEqual(check(list).games, []);
  assert.match(warningsIn(list)[0], /whether the day or the month comes first/);
  assert.deepEqual(check({ ...list, settings: { dateOrder: 'day-first' } }).games, ['jordle']);
});
