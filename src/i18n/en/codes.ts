export const codeMessages = {
  codeDamaged: 'This puzzle’s code is cut off or damaged. Ask for the whole link or code again.',
  codeNewer: 'This puzzle was made with a newer version of Jordle.',
  codeTooBig: 'This puzzle is too big to open.',
  codeOtherGame: 'This code is for another game.',
};
