import { boardNameMessages } from './board-name.js';

export const variantMessages = {
  ...boardNameMessages,
  boardNumber: 'Board {board}',
  boardsTagline: 'Words at once: {boards}. Tries: {tries}.',
  boardsStart: 'Each guess goes to every board.',
  boardsWon: 'Congrats! You solved every board!',
  boardsLost: 'Not found: {words}.',
  boardMarks: '{correct} correct, {present} elsewhere',
  boardsProgress: 'Words {from}–{to} of {total}',
  boardsNoHard: 'With several boards there is no hard mode: one guess cannot fit the clues of them all.',
  helpBoards:
    'Each board hides another word, and every guess goes to all that are not yet solved. A key shows its mark for each board, in the boards’ order.',
  helpBoardKeys: 'Press a board’s number to go to it, and to have a screen reader say it.',
  adversary: 'Adversary',
  adversaryTagline: 'The word keeps changing. Leave it nowhere to hide.',
  helpAdversary:
    'No word is chosen. Every guess gets the marks that leave the most words, and every mark stays true. Narrow them down to one, then guess it.',
};
