import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { readList } from '../../core/lists/read-list.js';
import type { ReadList, ReadOptions } from '../../core/lists/types.js';
import { isZip, MAX_WORKBOOK_BYTES, type Workbook } from '../../core/workbook/cells.js';
import { sheetToText } from '../../core/workbook/sheet-text.js';
import { UsageError } from '../command.js';
import { printable } from '../console.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads just enough of a file to tell whether it is too large. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_WORKBOOK_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read "${path}": ${REASONS[code] ?? message}.`, { cause: error });
  }
}

/** `undefined` for a zip that is no workbook, which the list's reader then explains. */
async function findWorkbook(bytes: Uint8Array): Promise<Workbook | undefined> {
  if (!isZip(bytes)) return undefined;
  // Loaded here, so that other files do not wait for it.
  const { openWorkbook } = await import('../../core/workbook/open-workbook.js');
  try {
    return openWorkbook(bytes, new Intl.DateTimeFormat().resolvedOptions().locale);
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return undefined;
  }
}

export interface ListFile extends ReadList {
  /** For a workbook: the sheet that was read, and all that could be. */
  readonly sheet?: string;
  readonly sheets?: readonly string[];
}

const listNames = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

/** A sentence that names a workbook's sheet; none for any other file. */
export function describeSheet({ sheet, sheets = [] }: ListFile): string[] {
  const others = sheets.filter((name) => name !== sheet);
  const choice = others.length ? ` --sheet chooses another: ${listNames(others)}.` : '';
  return sheet === undefined ? [] : [`Read the sheet "${sheet}".${choice}`];
}

/** Reads text or a workbook. */
export async function readListBytes(
  bytes: Uint8Array,
  options: Partial<ReadOptions>,
  sheet?: string,
): Promise<ListFile> {
  const workbook = await findWorkbook(bytes);
  if (!workbook && sheet !== undefined) throw new UsageError('--sheet goes with an .xlsx file.');
  if (!workbook) return readList(bytes, options);
  const { sheets } = workbook;
  if (sheet !== undefined && !sheets.includes(sheet))
    throw new UsageError(`--sheet must be one of ${listNames(sheets)}, not "${sheet}".`);
  const { name, cells } = workbook.read(sheet);
  return { ...readList(sheetToText(cells, options), options), sheet: name, sheets };
}

/** Rejects if the file cannot be read. */
export const readListFile = async (
  path: string,
  options: Partial<ReadOptions>,
  sheet?: string,
): Promise<ListFile> => readListBytes(await readBytes(path), options, sheet);

/** The entries to play. Rows that were left out are named on standard error. */
export function acceptListFile(path: string, list: ListFile): ListFile['entries'] {
  const { entries, problems } = list;
  for (const sentence of describeSheet(list)) console.error(printable(sentence));
  for (const { line, message } of problems) console.error(printable(`${path}, line ${line}: ${message}`));
  if (!entries.length) throw new Error(`${path} has no word that can be played.`);
  return entries;
}
