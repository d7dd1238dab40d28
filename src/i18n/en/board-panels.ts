export const boardPanelMessages = {
  reset: 'Reset',
  quit: 'Quit',
  player: 'Player {player}',
  turn: 'Your turn, player {player}.',
  winner: 'Player {player} wins!',
  tie: 'It’s a tie!',
};
