import { keyboardMessages } from './keyboard.js';

export const crosswordMessages = {
  ...keyboardMessages,
  crossword: 'Crossword',
  crosswordTagline: 'Solve the clues and fill the grid.',
  across: 'Across',
  down: 'Down',
  acrossClue: '{number} across',
  downClue: '{number} down',
  anagram: 'Anagram: {letters}',
  clues: 'Clues',
  previousClue: 'Previous clue',
  nextClue: 'Next clue',
  checkOrReveal: 'Check or reveal',
  cellPlace: 'Letter {place} of {total}',
  cellEmpty: 'blank',
  cellWrong: '{letter} wrong',
  cellRevealed: '{letter} revealed',
  cellCircled: '{letter} in a circle',
  noMistakes: 'No mistakes found.',
  wrongLetters: 'Wrong letters: {count}',
  gridFull: 'The grid is full, but something is wrong.',
};
