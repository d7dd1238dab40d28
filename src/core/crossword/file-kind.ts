/** Across Lite's format. Its mark may follow a few bytes that a download has put first. */
export const isPuz = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 256)).includes('ACROSS&DOWN\0');

export const isIpuz = (text: string): boolean => /^\s*(ipuz\()?\s*\{/.test(text) && text.includes('ipuz.org');
