// Setters' files, written from the formats' descriptions.

/** The clues of a grid of rows such as `CAT.`, in a file's order: by number, across before down. */
export function numberGrid(rows) {
  const isCell = (row, column) => (rows[row]?.[column] ?? '.') !== '.';
  const clues = [];
  let number = 0;
  rows.forEach((line, row) =>
    [...line].forEach((_, column) => {
      const across = isCell(row, column) && !isCell(row, column - 1) && isCell(row, column + 1);
      const down = isCell(row, column) && !isCell(row - 1, column) && isCell(row + 1, column);
      if (across || down) number++;
      const upright = rows.map((other) => other[column]).join('');
      if (across)
        clues.push({ number, direction: 'across', row, column, word: line.slice(column).split('.')[0] });
      if (down)
        clues.push({ number, direction: 'down', row, column, word: upright.slice(row).split('.')[0] });
    }),
  );
  return clues;
}

export const SMALL = ['CAT.', 'ARE.', 'BEND', '..DO'];

/** A daily's size. Its letters make no words, which no rule needs. */
export const FIFTEEN = [
  ...['----.-----.----', '----.-----.----', '----------.----', '---.----.------', '...----.----...'],
  ...['------.----.---', '-----.-----.---', '----.-----.----', '---.-----.-----', '---.----.------'],
  ...['...----.----...', '------.----.---', '----.----------', '----.-----.----', '----.-----.----'],
].map((line, row) => line.replace(/-/g, (_, column) => 'ETAOINSRHLDMW'[(row * 5 + column * 3) % 13]));

const latin1 = (text) => Array.from(text, (character) => character.charCodeAt(0));

/** A .puz file. `encode` turns its texts into bytes, and `sections` maps a name such as GEXT to its bytes. */
export function puz(
  rows,
  {
    title = 'Mini',
    clue = ({ word }) => `Clue for ${word}`,
    encode = latin1,
    locked = false,
    sections = {},
  } = {},
) {
  const clues = numberGrid(rows).map(clue);
  const header = new Uint8Array(0x34);
  header.set(latin1('ACROSS&DOWN'), 2);
  header.set(latin1('1.3'), 0x18);
  header.set([rows[0].length, rows.length, clues.length, 0, 1, 0, locked ? 4 : 0], 0x2c);
  const solution = rows.join('');
  return Uint8Array.from([
    ...header,
    ...latin1(solution + solution.replace(/[^.]/g, '-')),
    ...[title, 'A. Setter', '', ...clues, ''].flatMap((text) => [...encode(text), 0]),
    ...Object.entries(sections).flatMap(([name, bytes]) => [
      ...latin1(name),
      bytes.length % 256,
      bytes.length >> 8,
      0,
      0,
      ...bytes,
      0,
    ]),
  ]);
}

/** What an .ipuz file holds, for a test to change. */
export function ipuz(rows, clue = ({ word }) => `Clue for ${word}`) {
  const clues = numberGrid(rows);
  const numberAt = (row, column) =>
    clues.find((one) => one.row === row && one.column === column)?.number ?? 0;
  const list = (direction) =>
    clues.filter((one) => one.direction === direction).map((one) => [one.number, clue(one)]);
  return {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    title: 'Mini',
    author: 'A. Setter',
    dimensions: { width: rows[0].length, height: rows.length },
    puzzle: rows.map((line, row) =>
      [...line].map((letter, column) => (letter === '.' ? '#' : numberAt(row, column))),
    ),
    solution: rows.map((line) => [...line.replaceAll('.', '#')]),
    clues: { Across: list('across'), Down: list('down') },
  };
}
