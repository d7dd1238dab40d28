// Judges a crossword from its words' places alone. It shares no code with the generator.

/** @param lettersOf A word as one text for each cell. */
export function judge({ width, height, placed }, lettersOf = (word) => [...word]) {
  const faults = [];
  const grid = Array.from({ length: height }, () => Array(width).fill(''));
  const cellsOf = ({ word, row, column, direction }) =>
    lettersOf(word).map((letter, at) =>
      direction === 'down' ? [row + at, column, letter] : [row, column + at, letter],
    );
  let letters = 0;
  for (const entry of placed)
    for (const [row, column, letter] of cellsOf(entry)) {
      letters++;
      if (grid[row]?.[column] === undefined) faults.push(`${entry.word} leaves the grid`);
      else if ((grid[row][column] ||= letter) !== letter)
        faults.push(`${entry.word} clashes at ${row}, ${column}`);
    }

  const has = (row, column) => Boolean(grid[row]?.[column]);
  const filled = grid.flatMap((line, row) =>
    line.flatMap((letter, column) => (letter ? [[row, column]] : [])),
  );
  const runs = [];
  let number = 0;
  for (const [row, column] of filled) {
    const starting = [
      ['across', 0, 1],
      ['down', 1, 0],
    ].filter(([, y, x]) => !has(row - y, column - x) && has(row + y, column + x));
    if (starting.length) number++;
    for (const [direction, y, x] of starting) {
      let length = 0;
      while (has(row + y * length, column + x * length)) length++;
      runs.push(`${number} ${direction} at ${row}, ${column}: ${length}`);
    }
  }
  const entries = placed.map(
    (entry) =>
      `${entry.number} ${entry.direction} at ${entry.row}, ${entry.column}: ${cellsOf(entry).length}`,
  );
  faults.push(...runs.filter((run) => !entries.includes(run)).map((run) => `no word for ${run}`));
  faults.push(...entries.filter((entry) => !runs.includes(entry)).map((entry) => `no run for ${entry}`));
  if (new Set(entries).size < entries.length) faults.push('two words share a run');

  const unseen = new Set(filled.map(String));
  const visit = (row, column) => {
    if (!unseen.delete(`${row},${column}`)) return;
    for (const by of [-1, 1]) {
      visit(row + by, column);
      visit(row, column + by);
    }
  };
  let pieces = 0;
  for (const cell of filled)
    if (unseen.has(String(cell))) {
      pieces++;
      visit(...cell);
    }
  const span = (axis) =>
    filled.length
      ? Math.max(...filled.map((cell) => cell[axis])) - Math.min(...filled.map((cell) => cell[axis])) + 1
      : 0;
  return { faults, pieces, crossings: letters - filled.length, area: span(0) * span(1), grid };
}
