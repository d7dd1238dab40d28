import { Unzip, UnzipInflate } from 'fflate';
import { decodeText } from '../lists/decode.js';
import { tooLarge } from './cells.js';

/** Room for the XML of the longest list. */
const MAX_PART_BYTES = 32 * 1024 * 1024;
/** A step unpacks to 16 MB at most. */
const STEP = 16 * 1024;

/** The text of one file in a zip. It is unpacked in steps, because the size that a zip states may be false. */
export function readPart(zip: Uint8Array, path: string): string | undefined {
  const chunks: Uint8Array[] = [];
  const read = { size: 0, isDone: false };
  const unzip = new Unzip((file) => {
    if (file.name.toLowerCase() !== path.toLowerCase()) return;
    file.ondata = (error, chunk, isFinal): void => {
      if (error) throw error;
      chunks.push(chunk);
      read.size += chunk.length;
      read.isDone = isFinal;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length && !read.isDone; at += STEP) {
    unzip.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
    if (read.size > MAX_PART_BYTES) throw tooLarge();
  }
  if (!read.isDone) return undefined;
  const bytes = new Uint8Array(read.size);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return decodeText(bytes);
}
