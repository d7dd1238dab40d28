import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseWordList } from '../../../src/core/lists/parse-word-list.js';
import { reads } from './support.js';

const pairs = { game: 'concentration' };
const history = 'Moon landing - 20 July 1969\nBattle of Hastings - 1066';
const holidays = 'Halloween - 31 October\nChristmas - 25 December\nEaster - In spring';
const capitals = 'Country,Capital\nPeru,Lima';

reads([
  ['no column of words', 'Direction,Number,Clue\nAcross,1,Shy rodent', [], { 1: /No column holds words/ }],
  ['signs inside a clue', 'vole - <b>Shy</b> a///b', ['vole|<b>Shy</b> a///b']],
  ['one row with a comma', 'vole\tSmall, shy\t2027-03-26', ['vole|Small, shy|2027-03-26']],
  ['a wider header alone', 'word,clue,note', [], { 1: /no words/ }],
  ['commas in a note', 'word,note\nvole,Small, shy', ['vole|note=Small, shy']],
  ['a side with such a name', 'Direction,Translation\nleft,gauche', ['left|gauche']],
  [
    'dashes between numbers',
    '1/2 - 50%\n6 x 7 - 42\n9 - 4 - 5',
    ['1/2|50%', '6 x 7|42', '9 - 4|5'],
    {},
    pairs,
  ],
  ['dates as faces', history, ['Moon landing|20 July 1969', 'Battle of Hastings|1066'], {}, pairs],
  ['such dates under a header', 'Event,Date\nD-Day,6/6/1944', ['D-Day|6/6/1944'], {}, pairs],
  ['a schedule as cards', 'date,word\n2027-03-26,vole\n2027-03-27,mink', ['vole', 'mink'], {}, pairs],
  ['history as clues', history, ['moon landing|20 July 1969', 'battle of hastings|1066']],
  [
    'such dates first',
    '20 July 1969,moon\n6 June 1944,Normandy',
    ['moon|20 July 1969', 'normandy|6 June 1944'],
  ],
  ['holidays as clues', holidays, ['halloween|31 October', 'christmas|25 December', 'easter|In spring']],
  ['one holiday', 'Halloween - 31 October\nEaster - In spring', ['halloween|31 October', 'easter|In spring']],
  ['a year of another calendar', 'word,date\nvole,26/03/2570', [], { 2: /year from 1900 to 2199/ }],
  ['such a year without a header', 'vole,26/03/2570\nmink,27/03/2570', [], { 1: /2199/, 2: /2199/ }],

  [
    'dates: clues',
    'vole,2027-03-26\nmink,2027-03-27',
    ['vole|2027-03-26', 'mink|2027-03-27'],
    {},
    { ...pairs, dates: 'clues' },
  ],
  ['dates: clues, under a header', 'word,date\nvole,26 March', ['vole|26 March'], {}, { dates: 'clues' }],
  [
    'dates: days',
    'moon,20 July 1969\ncoast,6 June 1944',
    ['moon|1969-07-20', 'coast|1944-06-06'],
    {},
    { dates: 'days' },
  ],
  ['header: true', `My capitals\n${capitals}`, ['peru|Lima'], {}, { header: true }],
  ['header: false', 'word,clue\nvole,Shy', ['word|clue', 'vole|Shy'], {}, { header: false }],
  [
    'columns',
    'dog\t1\tchien\td.png',
    ['chien|dog|image=d.png'],
    {},
    { columns: ['clue', 'ignore', 'word', 'image'] },
  ],
  ['columns, over a header', 'word,clue\ndog,chien', ['chien|dog'], {}, { columns: ['clue', 'word'] }],
  ['columns without words', capitals, [], { 1: /No column/ }, { columns: ['clue'] }],
  ['separator: none', 'to be, or not\nyes - no', ['to be, or not', 'yes - no'], {}, { separator: 'none' }],
  [
    'rowSeparator: a new line',
    'un sandwich au jambon',
    ['un sandwich au jambon'],
    {},
    { rowSeparator: '\\n' },
  ],
]);

test('the result says what was guessed, in values that give the same result as options', () => {
  for (const [text, guessed] of [
    ['word,clue\nvole,Shy', {}],
    ['vole\nmink', {}],
    [capitals, { separator: ',', header: false, columns: ['word', 'clue'] }],
    ['It is very shy\tvole\nIt is very dark\tmink', { header: false, columns: ['clue', 'word'] }],
    ['English;French\ndog;chien', { header: true, columns: ['word', 'clue'] }],
    ['Word,Level,Clue\nvole,1,Shy', { columns: ['word', 'ignore', 'clue'] }],
    [history, { separator: ' - ', header: false, columns: ['word', 'clue'] }],
    [
      'vole;2027-03-26\nmink;2027-04-26',
      { separator: ';', header: false, columns: ['word', 'date'], dates: 'days' },
    ],
    ['vole stoat mink', { rowSeparator: ' ' }],
    ['chien-dog\nchat-cat', { separator: 'none' }],
    ['eau (f)\npain (m)', { separator: 'none', brackets: 'remarks' }],
  ]) {
    const { entries, guesses = [] } = parseWordList(text);
    assert.deepEqual(Object.fromEntries(guesses.map(({ option, value }) => [option, value])), guessed, text);
    const told = parseWordList(text, guessed);
    assert.deepEqual(told.entries, entries, text);
    assert.ok(!told.guesses?.some(({ option }) => option in guessed), text);
  }
});

test('what is passed over is named', () => {
  for (const [text, message] of [
    ['Word,Level,Clue\nvole,1,Shy', 'Column 2 ("Level") is ignored.'],
    ['vole\tShy\nmink\tDark\tSwims', 'Column 3 ("Swims") is ignored.'],
    ['[{"word":"vole","level":1}]', 'Column 2 ("level") is ignored.'],
    ['Bank animals\n\nvole\nmink', 'Line 1 is read as a title.'],
  ])
    assert.ok(
      parseWordList(text).guesses.some((guess) => guess.message === message),
      text,
    );
});
