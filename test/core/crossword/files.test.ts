import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isIpuz, isPuz } from '../../../src/core/crossword/file-kind.js';
import { readCrosswordFile } from '../../../src/core/crossword/read-file.js';
import { toIpuz } from '../../../src/core/crossword/to-ipuz.js';
import { build, Solver } from '../support/crossword.js';
import { FIFTEEN, ipuz, numberGrid, puz, SMALL } from '../support/crossword-files.js';

const read = (content, lang = 'en') =>
  readCrosswordFile(
    content instanceof Uint8Array || typeof content === 'string' ? content : JSON.stringify(content),
    lang,
  );
const clues = ({ slots }) =>
  slots.map(
    ({ number, direction, entry, lengths }) =>
      `${number} ${direction} ${entry.word}: ${entry.clue} [${lengths}]`,
  );
const changed = (change) => {
  const file = ipuz(SMALL);
  change(file);
  return read(file);
};

for (const [kind, write] of Object.entries({ puz, ipuz }))
  it(`each clue of a .${kind} file goes with its own word`, () => {
    const puzzle = read(write(FIFTEEN));
    const expected = numberGrid(FIFTEEN).map(
      ({ number, direction, word }) =>
        `${number} ${direction} ${word.toLowerCase()}: Clue for ${word} [${word.length}]`,
    );
    assert.deepEqual(clues(puzzle).sort(), expected.sort());
    assert.deepEqual(
      [puzzle.width, puzzle.height, puzzle.title, puzzle.about],
      [15, 15, 'Mini', ['A. Setter']],
    );
  });

it('a file is told from a list by what is in it', () => {
  const text = JSON.stringify(ipuz(SMALL));
  assert.deepEqual([text, `ipuz(${text})`, 'ipuz.org - a site', '{"words": []}'].map(isIpuz), [
    true,
    true,
    false,
    false,
  ]);
  assert.deepEqual([puz(SMALL), Buffer.from('ACROSS&DOWN - a clue')].map(isPuz), [true, false]);
});

describe('a .puz file', () => {
  it('may be in Windows-1252 or in UTF-8, and follow other bytes', () => {
    const windows = puz(SMALL, { title: '\x93Caf\xe9\x94' });
    const unicode = puz(SMALL, { title: '“Café”', encode: (text) => Buffer.from(text) });
    for (const file of [windows, unicode, Uint8Array.from([13, 10, ...windows])])
      assert.equal(read(file).title, '“Café”');
  });

  it('keeps its circles, and the lengths that its clues give', () => {
    const GEXT = Array.from({ length: 16 }, (_, cell) => (cell === 5 ? 0x80 : 0));
    const { cells, slots } = read(puz(SMALL, { sections: { GEXT }, clue: () => 'A pet (1,2)' }));
    assert.deepEqual(
      cells.filter(({ isCircled }) => isCircled).map(({ tile }) => tile),
      ['r'],
    );
    assert.equal(slots[0].lengths, '');
  });

  it('says why it cannot be played', () => {
    const GRBS = Array.from({ length: 16 }, (_, cell) => Number(cell === 5));
    assert.equal(read(puz(SMALL, { sections: { GRBS } })), 'fileRebus');
    assert.equal(read(puz(['C4T'])), 'fileRebus');
    assert.equal(read(puz(SMALL, { locked: true })), 'fileLocked');
    assert.equal(read(puz(['---'])), 'fileLocked');
    assert.equal(read(puz(SMALL.map((row) => row.replace(/\w/g, 'X')))), 'fileLocked');
    assert.equal(read(puz(['..', '..'])), 'fileDamaged');
    assert.equal(read(puz(['AB.', '..C'])), 'fileUnsupported');
  });

  it('is never played when it is cut off', () => {
    const whole = puz(SMALL);
    for (let length = 0; length < whole.length; length++)
      assert.equal(read(whole.slice(0, length)), 'fileDamaged');
  });
});

describe('an .ipuz file', () => {
  const plain = clues(read(ipuz(SMALL)));

  it('reads the same in each of the ways that the format allows', () => {
    const cells = (grid, change) => (file) => (file[grid] = file[grid].map((row) => row.map(change)));
    for (const change of [
      cells('puzzle', (cell) => `${cell}`),
      cells('puzzle', (cell) => ({ cell })),
      cells('puzzle', (cell) => (cell === '#' ? null : cell)),
      cells('puzzle', (cell) => (cell === '#' ? 0 : cell)),
      cells('solution', (value) => ({ value })),
      (file) =>
        cells('puzzle', (cell) => (cell === '#' ? '*' : cell || ':'))(
          Object.assign(file, { block: '*', empty: ':' }),
        ),
      (file) => (file.clues = { 'Across:Horizontal': file.clues.Across, 'Down:Vertical': file.clues.Down }),
      (file) => (file.clues.Down = file.clues.Down.map(([number, clue]) => ({ number: `${number}`, clue }))),
    ])
      assert.deepEqual(clues(changed(change)), plain, `${change}`);
    for (const end of [')', ');\n'])
      assert.deepEqual(clues(read(`ipuz(${JSON.stringify(ipuz(SMALL))}${end}`)), plain);
  });

  it('links the words of one answer, in each of the ways that tools write it', () => {
    const linked = (first, later = []) =>
      clues(
        changed(({ clues: { Across, Down } }) => {
          Across[0] = { clue: 'Two words', enumeration: '3,2', ...first };
          Down.splice(-1, 1, ...later);
        }),
      ).filter((line) => /^(1 across|6 down)/.test(line));
    const continued = { number: 1, continued: [{ direction: 'Down', number: '6' }] };
    const first = '1 across cat: & 6: Two words [3,2]';
    for (const way of [continued, { numbers: [1, 6] }, { number: '1/6' }, { number: '1, 6' }])
      assert.deepEqual(linked(way), [first, '6 down do: → 1 [2]']);
    assert.deepEqual(linked(continued, [{ number: 6 }]), [first, '6 down do: → 1 [2]']);
    assert.deepEqual(linked(continued, [[6, 'See 1']]), [first, '6 down do: See 1 [2]']);
  });

  it('keeps the lengths of a clue that ends in a year, and a clue that is a number', () => {
    const first = (clue) => clues(changed((file) => (file.clues.Across[0] = clue)))[0];
    assert.equal(
      first({ number: 1, clue: 'Film (1965)', enumeration: '(1-2)' }),
      '1 across cat: Film (1965) [1-2]',
    );
    assert.equal(first([1, 1965]), '1 across cat: 1965 [3]');
  });

  it('circles a cell that is shaded, but not one that is white', () => {
    const puzzle = changed((file) =>
      ['FFFFFF', '#ffffff', 'C0C0C0'].forEach(
        (color, column) => (file.puzzle[0][column] = { cell: column + 1, style: { color } }),
      ),
    );
    assert.deepEqual(
      puzzle.cells.slice(0, 3).map(({ isCircled }) => isCircled),
      [false, false, true],
    );
  });

  it('gives the text of its HTML, and its own lengths', () => {
    const puzzle = changed(
      (file) =>
        (file.clues.Across[0] = {
          number: 1,
          clue: '<i>Tom</i> &amp; co<script>x</script>',
          enumeration: '1 2',
        }),
    );
    assert.equal(clues(puzzle)[0], '1 across cat: Tom & co [1,2]');
  });

  it('keeps circles, also by a style’s name, and letters that are given', () => {
    const puzzle = changed((file) => {
      file.styles = { ring: { shapebg: 'circle' } };
      file.puzzle[0] = [
        { cell: 1, style: 'ring' },
        { cell: 2, style: { shapebg: 'circle' } },
        { cell: 3, value: 'T' },
        '#',
      ];
    });
    assert.deepEqual(
      puzzle.cells.slice(0, 3).map(({ isCircled }) => isCircled),
      [true, true, false],
    );
    assert.equal(new Solver(puzzle).tap(0, 2).type('x<').grid.slice(0, 3), '--t');
  });

  for (const [fault, what, change] of [
    ['fileRebus', 'several letters in a cell', (file) => (file.solution[0][0] = 'STAR')],
    ['fileLocked', 'no solution', (file) => delete file.solution],
    ['fileLocked', 'half a solution', (file) => (file.solution[1][1] = 0)],
    ['fileUnsupported', 'a sudoku', (file) => (file.kind = ['http://ipuz.org/sudoku#1'])],
    ['fileUnsupported', 'bars', (file) => (file.puzzle[1][1] = { cell: 0, style: { barred: 'L' } })],
    ['fileUnsupported', 'diagonal clues', (file) => (file.clues.Diagonal = [[1, 'Odd']])],
    ['fileUnsupported', 'numbers of its own', (file) => (file.puzzle[0][0] = 9)],
    ['fileUnsupported', 'a clue without a word', (file) => file.clues.Down.push([4, 'Odd'])],
    ['fileUnsupported', 'no clues', (file) => delete file.clues],
    ['fileUnsupported', 'clues without numbers', (file) => (file.clues.Down = ['One', 'Two'])],
    ['fileDamaged', 'a missing row', (file) => file.puzzle.pop()],
    ['fileDamaged', 'no size', (file) => delete file.dimensions],
  ])
    it(`with ${what} is ${fault}`, () => assert.equal(changed(change), fault));

  it('that is cut off is damaged', () =>
    assert.equal(read(JSON.stringify(ipuz(SMALL)).slice(0, -9)), 'fileDamaged'));

  it('that we write reads back as the same crossword', async () => {
    for (const [words, options] of [
      [
        [
          { word: 'sea lion', clue: 'x < y & <b>z</b>' },
          { word: 'grand-père', clue: 'Papi' },
          { word: 'jazz', clue: 'Music' },
        ],
        { lang: 'fr' },
      ],
      [
        [
          { word: 'llong', clue: 'Ship' },
          { word: 'llyn', clue: 'Lake' },
        ],
        { lang: 'cy', digraphs: true },
      ],
    ]) {
      const puzzle = await build(words, options);
      const back = read(
        toIpuz(puzzle, 'Q & A', ({ entry }) => entry.clue),
        options.lang,
      );
      const shape = ({ cells, slots }) => [
        cells.map(({ row, column, tile }) => [row, column, tile]),
        slots.map(({ number, entry, lengths }) => [number, entry.clue, lengths]),
      ];
      assert.deepEqual(shape(back), shape(puzzle));
      assert.equal(back.title, 'Q & A');
    }
  });
});
