export const gridGameMessages = {
  restart: 'Restart',
  wordsDrawn: 'Words drawn from the list: {drawn} of {total}.',
  wordsLeftOut: 'Not in the grid: {words}.',
};
