/** Each count of a list's words, with the key of its name. */
export const COUNTS = [
  ['due', 'countDue'],
  ['new', 'countNew'],
  ['learning', 'countLearning'],
  ['known', 'countKnown'],
] as const;
