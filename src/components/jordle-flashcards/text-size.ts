/** Text is set smaller the longer it is, and so that its longest word fits a line. */
export const sizeOf = (text: string): string =>
  `--_length:${Math.max(1, text.length)};--_word:${Math.max(1, ...text.split(/[\s\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u).map(({ length }) => length))}`;
