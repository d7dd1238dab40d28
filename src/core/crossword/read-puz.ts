import { parsePuz } from '@xwordly/xword-parser';
import { decodeText } from '../lists/decode.js';
import { DIRECTIONS } from './puzzle.js';
import type { FileFault, SetterCell, SetterFile } from './setter.js';

/** The library reads every text as Latin-1. Files hold Windows-1252, or UTF-8 since version 2. */
const decode = (text = ''): string =>
  decodeText(Uint8Array.from(text, (character) => character.charCodeAt(0)));

/** @throws If the file is damaged. */
export function readPuz(bytes: Uint8Array): SetterFile | FileFault {
  const file = parsePuz(bytes);
  const { width, height, grid, metadata } = file;
  if (file.isScrambled) return 'fileLocked';
  if (grid.flat().some(({ hasRebus }) => hasRebus)) return 'fileRebus';
  const cells = grid.flatMap((line, row) =>
    line.flatMap(({ isBlack, solution, isCircled }, column): SetterCell[] =>
      // A colon is a block in a puzzle that is printed without its diagram.
      isBlack || solution === ':'
        ? []
        : [{ row, column, isCircled, solution: solution === '-' ? '' : decode(solution) }],
    ),
  );
  // The file lists its clues by number, across before down. The library hands the first ones to all the words across.
  const texts = [...file.across, ...file.down].map(({ text }) => decode(text));
  const clues = DIRECTIONS.flatMap((direction) =>
    file[direction].map(({ number }) => ({ direction, number })),
  )
    .sort((a, b) => a.number - b.number)
    .map(({ direction, number }, index) => ({ direction, number: `${number}`, text: texts[index] }));
  const about = [metadata.notes, metadata.author, metadata.copyright].map(decode);
  return { width, height, cells, clues, title: decode(metadata.title), about };
}
