/** The menu of a link with several games, and the class quiz. */
export const linkMessages = {
  chooseGame: 'Choose a game',
  gameBegun: 'Started',
  gameDone: 'Done',
  gamesDone: 'Done: {done} of {total}',
  classQuiz: 'Class quiz',
  teams: 'Teams',
  team: 'Team {number}',
  secondsEach: 'Seconds for each word',
  startTimer: 'Start the timer',
  pauseTimer: 'Pause the timer',
  timeUp: 'Time’s up!',
  skipWord: 'Skip',
  undoPoint: 'Undo a point',
  standings: 'Standings',
  restartQuiz: 'Start again? The scores will be lost.',
};
