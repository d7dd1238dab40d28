/** Whether a file or a link holds a puzzle code, whole or not. No word list starts this way. */
export const looksLikeCode = (text: string): boolean => /^\s*j\d+-/.test(text);
