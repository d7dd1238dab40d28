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
  helpMemorize: 'Memorize the cards while they are face up. Then they turn over.',
  helpPick: 'Pick two cards. Find every pair in as few moves as you can.',
  helpMatch: 'A pair stays up and gets a tick. Other cards turn back, and you need not wait for them.',
  helpFaceUp:
    'In some games the cards stay face up. Pick two that go together; pick a card again to put it back.',
  helpRounds: 'A long list may come in rounds. Moves, time and scores add up to one result.',
  helpPlayers: 'With more than one player, take turns. A match earns another turn, and the most pairs win.',
  helpArrows: 'On a keyboard, move with the arrow keys and pick with Enter or Space.',
};
