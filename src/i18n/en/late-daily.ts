import { nextPuzzleMessages } from './next-puzzle.js';

export const lateDailyMessages = {
  ...nextPuzzleMessages,
  puzzleComing: 'Today’s puzzle is on its way. It will show here when it arrives.',
  wordChanged: 'The word was changed, so this game starts again.',
};
