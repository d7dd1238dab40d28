export const difficultyMessages = {
  keep: 'Letter {place} must be {letter}.',
  move: 'Letter {place} cannot be {letter}.',
  atLeast: { one: 'The guess must use {letter}.', other: 'The guess must use {letter} {count} times.' },
  atMost: { one: 'The word has only one {letter}.', other: 'The word has {letter} only {count} times.' },
  ruledOut: '{letter} is not in the word.',
};
