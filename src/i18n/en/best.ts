export const bestMessages = {
  best: { one: 'Best: {count} move, {time}', other: 'Best: {count} moves, {time}' },
  statistics: 'Statistics',
  board: 'Board',
  bestMoves: 'Fewest moves',
  bestTime: 'Best time',
  boardOfPairs: { one: '{count} pair', other: '{count} pairs' },
  boardRounds: { one: '{count} round', other: '{count} rounds' },
  boardFaceUp: 'face up',
  noResults: 'Finish a board to see your best moves and time here.',
};
