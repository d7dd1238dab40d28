export const nextPuzzleMessages = {
  nextOn: 'Next puzzle: {date}',
};
