import { gridMessages } from './grid.js';
import { keyboardMessages } from './keyboard.js';

export const jordleMessages = {
  ...gridMessages,
  ...keyboardMessages,
  jordle: 'Jordle',
  jordleTagline: { one: 'Guess the word in one try.', other: 'Guess the word in {count} tries.' },
  statistics: 'Statistics',
  settings: 'Settings',
  restart: 'Restart',
  guessField: 'Type a guess of {count} letters, then press Enter',
  start: 'Try guessing a word!',
  won: 'Congrats! You guessed the word!',
  lost: 'The word was {answer}.',
  triesLeft: { one: '1 try left.', other: '{count} tries left.' },
  wrongLength: 'The word has {count} letters.',
  notLetters: 'Use letters only.',
  otherLayout: 'Your keyboard is set to another language.',
  notAWord: '{word} is not in the dictionary.',
  gameOver: 'This game is over.',
};
