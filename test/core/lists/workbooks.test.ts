import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../../src/core/games.js';
import { readList } from '../../../src/core/lists/read-list.js';
import { openWorkbook } from '../../../src/core/workbook/open-workbook.js';
import { sheetToText } from '../../../src/core/workbook/sheet-text.js';
import { buildWorkbook, number, weeks } from '../support/workbook.js';

// West of Greenwich or east of it, a date that is read as local time is a day out.
process.env.TZ = 'Europe/Paris';

/** The entries of the open sheet, as `line: word|clue|date`. */
function read(bytes, game = 'concentration', locale = 'en-GB') {
  const options = { rules: GAMES[game].list.rules };
  const { entries, problems } = readList(
    sheetToText(openWorkbook(bytes, locale).read().cells, options),
    options,
  );
  assert.deepEqual(problems, []);
  return entries.map(({ line, ...entry }) => `${line}: ${Object.values(entry).join('|')}`);
}

test('numbers are as their formats show them', () => {
  const formats = [9, 12, 20, '&quot;£&quot;#,##0.00', '[broken'];
  const rows = [
    ['half', number(0.5, 1)],
    ['quarter', number(0.25, 2)],
    ['time', number(3.5 / 24, 3)],
    ['price', number(1234.5, 4)],
    ['plain', number(2, 5)],
    ['sum', '<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>'],
    ['flag', '<c t="b"><v>1</v></c>'],
  ];
  const bytes = buildWorkbook([{ rows }], { formats });
  assert.deepEqual(read(bytes), [
    '1: half|50%',
    '2: quarter|1/4',
    '3: time|3:30',
    '4: price|£1,234.50',
    '5: plain|2',
    '6: sum|0.3',
    '7: flag|TRUE',
  ]);
  assert.equal(read(bytes, 'concentration', 'de')[5], '6: sum|0,3');
});

test('a date on a card is as shown, and a day of a schedule is exact', () => {
  const history = [
    ['Event', 'Date'],
    ['Moon landing', number(25404, 1)],
    ['D-Day', number(16229, 2)],
  ];
  const formats = [14, 'd mmmm yyyy'];
  assert.deepEqual(read(buildWorkbook([{ rows: history }], { formats })), [
    '2: Moon landing|20/07/1969',
    '3: D-Day|6 June 1944',
  ]);
  for (const [settings, serial] of [
    ['', 46480],
    ['<workbookPr date1904="true"/>', 45018],
    ['<workbookPr date1904="1"/>', 45018],
  ]) {
    const rows = [
      ['vole', number(serial, 1)],
      ['mink', '<c t="d" s="2"><v>2027-04-04T00:00:00</v></c>'],
    ];
    assert.deepEqual(read(buildWorkbook([{ rows }], { formats: [14, 16], settings }), 'jordle'), [
      '1: vole|2027-04-03',
      '2: mink|2027-04-04',
    ]);
  }
});

test('text keeps its runs and loses its reading aids', () => {
  const strings = ['<r><t>salt </t></r><r><t>&amp; pepper_x000D_</t></r>', '<t>猫</t><rPh><t>ネコ</t></rPh>'];
  const rows = [['<c t="s"><v>0</v></c>', '<c t="s"><v>1</v></c>']];
  assert.deepEqual(read(buildWorkbook([{ rows }], { strings })), ['1: salt & pepper|猫']);
});

test('a merged clue serves each row, and what is hidden is left out', () => {
  const sheet = {
    before: '<cols><col min="1" max="1" hidden="1"/></cols>',
    rows: [
      ['a', 'vole', 'Rodent'],
      '<row hidden="1"><c r="B2" t="str"><v>old</v></c></row>',
      ['b', 'rat'],
      ['c', 'mink', 'Dark'],
    ],
    after: '<mergeCells><mergeCell ref="C1:C3"/></mergeCells>',
  };
  assert.deepEqual(read(buildWorkbook([sheet])), ['1: vole|Rodent', '3: rat|Rodent', '4: mink|Dark']);
});

test('a single column is not split again, unless it is a typed list', () => {
  const column = (...cells) => read(buildWorkbook([{ rows: cells.map((cell) => [cell]) }]), 'jordle');
  assert.deepEqual(column('to be, or not', 'yes, please'), ['1: to be, or not', '2: yes, please']);
  assert.deepEqual(column('to be, or not'), ['1: to be, or not']);
  assert.deepEqual(column('vole - Shy', 'mink - Dark'), ['1: vole|Shy', '2: mink|Dark']);
});

test('the sheet that was open is read, and the other visible ones are offered', () => {
  const workbook = openWorkbook(weeks(), 'en');
  assert.deepEqual(workbook.sheets, ['Week 1', 'Week 2', 'Week 3']);
  assert.equal(workbook.read().name, 'Week 3');
  assert.equal(workbook.read('Week 2').cells.get(1).get(1).text, 'mink');
  assert.throws(() => workbook.read('Week 4'), /no sheet "Week 4"/);
  const sheets = [
    { name: 'Chart', isChart: true },
    { name: 'Old', state: 'hidden', rows: [['old']] },
    { name: 'Blank' },
    { name: 'Now', rows: [['new']] },
  ];
  const other = openWorkbook(buildWorkbook(sheets), 'en');
  assert.deepEqual([other.sheets, other.read().name], [['Blank', 'Now'], 'Now']);
});

test('a small file that unpacks or repeats to a huge list is refused', () => {
  const strings = [`<t>${'a'.repeat(30_000)}</t>`];
  for (const bytes of [
    buildWorkbook([{ after: ' '.repeat(33 * 1024 * 1024) }]),
    buildWorkbook([{ rows: Array(100).fill(['<c t="s"><v>0</v></c>']) }], { strings }),
    buildWorkbook([{ rows: [['a']], after: '<mergeCell ref="A1:A1048576"/>'.repeat(1000) }]),
    buildWorkbook([{ rows: ['<row r="999999999"><c><v>1</v></c></row>'] }]),
  ])
    assert.throws(() => read(bytes), /too big/);
  assert.throws(() => read(weeks().subarray(0, 300)), Error);
});
