export const hintButtonMessages = {
  hint: 'Hint',
  hintsLeft: 'Hints left: {count}',
};
