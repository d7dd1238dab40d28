export const boardPanelMessages = {
  reset: 'Reset',
  quit: 'Quit',
  leaveGame: 'Leave this game? You will lose the pairs that you have found: {found} of {count}.',
  player: 'Player {player}',
  turn: 'Your turn, player {player}.',
  winner: 'Player {player} wins!',
  tie: 'It’s a tie!',
};
