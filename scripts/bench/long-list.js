// Made-up vocabulary of any length.
export const wordAt = (index) =>
  `le ${(index * 7919 + 1e6).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyé'[digit])}`;
export const listOf = (size) =>
  Array.from({ length: size }, (_, index) => `${wordAt(index)},meaning number ${index}`).join('\n');
