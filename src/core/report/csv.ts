import { dsvFormat } from 'd3-dsv';

/** A spreadsheet runs a cell that starts as a formula does. One that splits at another separator sees more starts. */
const defuse = (text: string): string => text.replace(/(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

/** The byte order mark tells Excel that it is UTF-8. */
export const toCsv = (rows: readonly (readonly (string | number)[])[], separator: string): string =>
  `\ufeff${dsvFormat(separator).formatRows(
    rows.map((row) =>
      row.map((cell) => (typeof cell === 'number' ? String(cell) : defuse(cell.replace(/\s+/g, ' ')))),
    ),
  )}\n`;
