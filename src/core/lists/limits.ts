export const MAX_MEGABYTES = 2;
export const MAX_BYTES: number = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ENTRIES = 100_000;

export const TOO_LARGE = `The list is larger than ${MAX_MEGABYTES} MB; split it into smaller lists.`;
/** A function, because the first number that a page formats is slow. */
export const tooMany = (): string =>
  `The list has more than ${MAX_ENTRIES.toLocaleString('en')} entries; split it into smaller lists.`;

/** Whether text would pass the limit when saved as UTF-8. */
export function isTooLarge(text: string): boolean {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= MAX_BYTES; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) bytes += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2;
  }
  return bytes > MAX_BYTES;
}
