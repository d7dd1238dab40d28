export const gridPanelMessages = {
  playAgain: 'Play again',
  restartGrid: 'Start again? What you have done in this grid will be lost.',
  solvedIn: 'Solved in {time}!',
  wordsFigure: 'Words',
  timeFigure: 'Time',
  hintsFigure: 'Hints',
};
