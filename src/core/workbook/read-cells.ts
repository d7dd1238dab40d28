import { MAX_BYTES } from '../lists/limits.js';
import { type Shared, showCell } from './cell-format.js';
import { type Cell, type Cells, tooLarge } from './cells.js';
import { type Attributes, isOn, walk } from './xml.js';

const MAX_COLUMNS = 16_384;

/** `B7` as row 7 and column 2. */
function toPlace(name = ''): { row: number; column: number } {
  const [, letters = '', digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(name) ?? [];
  return {
    row: Number(digits),
    column: [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
  };
}

/** The cells of a worksheet, without hidden rows and columns. */
export function readCells(xml: string, shared: Shared): Cells {
  const rows = new Map<number, Map<number, Cell>>();
  const hidden = { rows: new Set<number>(), columns: new Uint8Array(MAX_COLUMNS + 1) };
  const merged: string[] = [];
  let [row, column, value, size] = [0, 0, '', 0];
  let attributes: Attributes = {};
  // One long text can be shown in any number of cells.
  const spend = (length: number): void => {
    size += length + 1;
    if (size > MAX_BYTES) throw tooLarge();
  };
  const put = (at: number, column: number, cell: Cell): void => {
    spend(cell.text.length);
    rows.set(at, (rows.get(at) ?? new Map<number, Cell>()).set(column, cell));
  };
  walk(xml, {
    open(name, given) {
      if (name === 'col' && isOn(given.hidden))
        hidden.columns.fill(1, Number(given.min), Number(given.max) + 1);
      if (name === 'mergeCell') merged.push(given.ref ?? '');
      if (name === 'row') [row, column] = [Number(given.r) || row + 1, 0];
      if (name === 'row' && isOn(given.hidden)) hidden.rows.add(row);
      if (name === 'c') [attributes, value, column] = [given, '', toPlace(given.r).column || column + 1];
    },
    text: (text) => void (value += text),
    close(name) {
      const cell = name === 'c' && value && !hidden.columns[column] && showCell(attributes, value, shared);
      if (cell && cell.text.trim()) put(row, column, cell);
    },
  });
  // A cell that is merged down belongs to each row beside it.
  for (const range of merged) {
    const [first, last = first] = range.split(':').map(toPlace);
    const cell = rows.get(first.row)?.get(first.column);
    for (let at = first.row + 1; cell && at <= last.row; at++) {
      if (rows.has(at)) put(at, first.column, cell);
      else spend(0);
    }
  }
  for (const at of hidden.rows) rows.delete(at);
  return rows;
}
