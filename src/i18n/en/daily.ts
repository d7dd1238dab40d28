export const dailyMessages = {
  puzzleNumber: 'No. {number}',
  practice: 'Practice',
  archive: 'Archive',
  today: 'Today’s puzzle',
  noPuzzle: 'There is no puzzle today.',
  notCounted: 'not counted',
};
