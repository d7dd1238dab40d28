export const MAX_MEGABYTES = 2;
export const MAX_BYTES: number = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ENTRIES = 100_000;

/** Whether text would pass the limit when saved as UTF-8. */
export function isTooLarge(text: string): boolean {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_BYTES; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) bytes += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2;
  }
  return bytes > MAX_BYTES;
}
