// What the maker and the terminal know of a workbook without loading its reader.
import { MAX_BYTES, MAX_MEGABYTES } from '../lists/limits.js';

/** A workbook can be much larger than the text in it. */
export const MAX_WORKBOOK_BYTES: number = 5 * MAX_BYTES;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9;

export const tooLarge = (): RangeError =>
  new RangeError(`The workbook is too big: a list can be ${MAX_MEGABYTES} MB at most.`);

export interface Cell {
  /** As the spreadsheet shows it. */
  readonly text: string;
  /** `YYYY-MM-DD`, if it holds a date. */
  readonly date?: string;
}

/** The cells that show something, by row and then by column, both counted from 1. */
export type Cells = ReadonlyMap<number, ReadonlyMap<number, Cell>>;

export interface Sheet {
  readonly name: string;
  readonly cells: Cells;
}

export interface Workbook {
  /** The names of the visible sheets. */
  readonly sheets: readonly string[];
  /**
   * By default, the sheet that was open, or else the first that has anything in it.
   * @throws RangeError if it is too large, and Error if it is damaged or there is no such sheet.
   */
  readonly read: (name?: string) => Sheet;
}
