import { boardNameMessages } from './board-name.js';

export const reviewMessages = {
  ...boardNameMessages,
  reviewBoards: 'Each guess is judged on the board that it served best.',
  skill: 'Skill',
  luck: 'Luck',
  reviewSame: '{guess} left {after} of {before}, and was as good as the coach’s {best}.',
  reviewOther: '{guess} left {after} of {before}; the coach would have played {best}.',
  reviewBest: '{guess} left {after} of {before}, and was the coach’s choice too.',
  reviewOnly: '{guess} was the only word left.',
  reviewWon: '{guess} was the word, out of {count} that fitted; the coach’s choice was {best}.',
  wordCount: { one: '1 word', other: '{count} words' },
  showWords: 'Words that still fitted',
  moreWords: 'and {count} more',
  reviewAbout: 'Skill compares your guess with the coach’s. Luck says how kind the answer was to it.',
  reviewLeft: '{guess} left {after} of {before}.',
  reviewFound: '{guess} was the word, out of {count} that fitted.',
};
