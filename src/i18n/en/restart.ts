export const restartMessages = {
  restartWord: 'Give up this word?',
  restartList: 'Start the list again? Your place and your results so far will be lost.',
  restartLoses: 'The game in play counts as lost, and ends your streak.',
  keepPlaying: 'Keep playing',
};
