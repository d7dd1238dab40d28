import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_BYTES } from '../../core/lists/limits.js';
import { readList } from '../../core/lists/read-list.js';
import type { ReadList, ReadOptions } from '../../core/lists/types.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads just enough of a file for the parser to tell whether it is too large. */
export async function readListBytes(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read "${path}": ${REASONS[code] ?? message}.`, { cause: error });
  }
}

/** Rejects if the file cannot be read. One that is too large gives no entries and one problem. */
export const readListFile = async (path: string, options?: Partial<ReadOptions>): Promise<ReadList> =>
  readList(await readListBytes(path), options);
