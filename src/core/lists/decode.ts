declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Windows-1252 from 0x80 to 0x9F, which some versions of Node decode as Latin-1. */
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function findUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // The high bytes of alphabets from Latin to Arabic are below a tab, and no other text has such bytes.
  const sample = bytes.subarray(0, 4096);
  const low = [0, 0];
  sample.forEach((byte, index) => (low[index % 2] += Number(byte < 9)));
  if (Math.max(...low) <= sample.length / 20 || Math.max(...low) < 4 * Math.min(...low)) return undefined;
  return low[1] > low[0] ? 'utf-16le' : 'utf-16be';
}

/** `undefined` if the bytes are not UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const encoding = marked ? 'utf-8' : findUtf16(bytes);
  try {
    return new TextDecoder(encoding ?? 'utf-8', { fatal: !encoding }).decode(bytes);
  } catch {
    return undefined;
  }
}

export const decodeAs = (bytes: Uint8Array, encoding: string): string =>
  new TextDecoder(encoding).decode(bytes);

/** A file's text, from Unicode or else from Windows-1252. */
export const decodeText = (bytes: Uint8Array): string =>
  decodeUnicode(bytes) ??
  decodeAs(bytes, 'windows-1252').replace(/[\x80-\x9f]/g, (control) => WINDOWS[control.charCodeAt(0) - 0x80]);
