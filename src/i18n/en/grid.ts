export const gridMessages = {
  guesses: 'Guesses',
  row: 'Row {row}: {tiles}',
  correct: '{letter} correct',
  present: '{letter} elsewhere',
  absent: '{letter} absent',
};
