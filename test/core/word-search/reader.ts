// Reads a word search as a player would. It uses nothing of the generator's.

export const WAYS = {
  easy: ['0,1', '1,0'],
  medium: ['0,1', '1,0', '1,1', '-1,1'],
  hard: ['0,1', '1,0', '1,1', '-1,1', '0,-1', '-1,0', '-1,-1', '1,-1'],
};

export const wayOf = ({ from, to }) => `${Math.sign(to[0] - from[0])},${Math.sign(to[1] - from[1])}`;

/** From a cell to the edge. */
function rayFrom(rows, [row, column], way) {
  const [down, across] = way.split(',').map(Number);
  const cells = [];
  for (; rows[row]?.[column] !== undefined; row += down, column += across) cells.push([row, column]);
  return cells;
}

export function cellsUnder(rows, line) {
  const ray = rayFrom(rows, line.from, wayOf(line));
  return ray.slice(0, ray.findIndex((cell) => `${cell}` === `${line.to}`) + 1);
}

export const tilesUnder = (rows, line) => cellsUnder(rows, line).map(([row, column]) => rows[row][column]);

/** Every line that spells one of these texts, in any of the eight directions. */
export function findAll(rows, texts, read = (tile) => tile) {
  const wanted = new Set<string>(texts);
  const longest = Math.max(...[...wanted].map(({ length }) => length));
  const tiles = rows.map((row) => row.map(read));
  const found = [];
  for (const from of rows.flatMap((letters, row) => letters.map((_, column) => [row, column])))
    for (const way of WAYS.hard) {
      let text = '';
      for (const to of rayFrom(rows, from, way)) {
        text += tiles[to[0]][to[1]];
        if (text.length > longest) break;
        if (wanted.has(text) && to !== from) found.push({ text, from, to });
      }
    }
  return found;
}
