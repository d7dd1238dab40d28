import { dsvFormat } from 'd3-dsv';
import type { Row } from './types.js';

/** The end of the quoted text that opens at `start`, or -1. Doubled quotes stand for one. */
function findClose(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/**
 * Makes typed quotes fit for a CSV reader: spaces around a quoted cell go, and a quote that does not wrap its whole
 * cell gets a space before it, so that it stays text and swallows no rows.
 */
function mendQuotes(text: string, delimiter: string): string {
  const opening = new RegExp(`(?<=^|[${delimiter}\n]) *"`, 'g');
  const ending = new RegExp(` *(?=$|[${delimiter}\n])`, 'y');
  let mended = '';
  let done = 0;
  for (let match; (match = opening.exec(text));) {
    const start = opening.lastIndex - 1;
    const close = findClose(text, start);
    ending.lastIndex = close + 1;
    const isWhole = close >= 0 && ending.test(text);
    mended += text.slice(done, match.index) + (isWhole ? text.slice(start, close + 1) : ' "');
    done = opening.lastIndex = isWhole ? ending.lastIndex : start + 1;
  }
  return mended + text.slice(done);
}

/** The rows of text with `\n` line ends, without the empty ones. Quotes count only around one of CSV's own marks. */
export function splitDelimited(text: string, delimiter: string): Row[] {
  if (!/^[\t;|,:،؛，]$/.test(delimiter))
    return text
      .split('\n')
      .flatMap((line, index) => (line ? { line: index + 1, cells: line.split(delimiter) } : []));
  let next = 1;
  // Only `parseRows` is safe under a strict content security policy: `parse` compiles code.
  return dsvFormat(delimiter).parseRows(`${mendQuotes(text, delimiter)}\n`, (cells) => {
    const line = next++;
    for (const cell of cells) if (cell.includes('\n')) next += cell.split('\n').length - 1;
    return cells.some(Boolean) ? { line, cells } : null;
  });
}
