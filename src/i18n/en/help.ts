export const helpMessages = {
  helpTitle: 'How to play',
  close: 'Close',
  helpGoal: 'Find the hidden word before your tries run out.',
  helpType: 'Type a word that fills the row, then press Enter. Backspace removes a letter.',
  helpMarks: 'Each tile then shows how close that letter is:',
  helpCorrect: 'Solid dot: the letter is in the right place.',
  helpPresent: 'Hollow diamond: the letter is elsewhere in the word.',
  helpAbsent: 'No shape: the letter is not in the word.',
  helpRepeatsTitle: 'Repeated letters',
  helpRepeats:
    'A letter is marked only as many times as the word has it: right places first, then from the start.',
  helpExampleAnswer: 'those',
  helpExampleGuess: 'geese',
  helpExample: 'The word is THOSE. It has one E, so only the last E of GEESE is marked.',
};
