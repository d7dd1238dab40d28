import { nextPuzzleMessages } from './next-puzzle.js';

export const resultMessages = {
  result: 'Result',
  played: 'played',
  winRate: 'won',
  streak: 'streak',
  bestStreak: 'best',
  nextIn: 'Next puzzle in {time}',
  ...nextPuzzleMessages,
  review: 'Review',
  share: 'Share',
  shareWords: 'Share in words',
  newWord: 'New word',
  copied: 'Copied',
  copyByHand: 'Select this text and copy it',
  hintsUsed: { one: '1 hint used', other: '{count} hints used' },
  sharedWon: '{title}: solved on try {count} of {max}.',
  sharedLost: '{title}: not solved.',
  sharedRow: 'Try {row}: {correct} correct, {present} elsewhere, {absent} absent.',
  hard: 'Hard',
  ultra: 'Ultra',
  solvedElsewhere: 'This puzzle is already in your statistics.',
};
