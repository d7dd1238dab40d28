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
  helpCrosswordPick: 'Tap a cell or a clue, and type the answer. Tap the cell again to turn.',
  helpCrosswordType: 'The numbers after a clue count its letters. Leave out spaces and punctuation.',
  helpCrosswordMarks: 'A line through a letter marks it as wrong. A corner marks one that was revealed.',
  helpCrosswordKeys:
    'On a keyboard, the arrow keys move and Space turns. Tab goes to the next clue, and Enter to the next open one. Escape leaves the grid.',
  helpCardsGoal:
    'Give the answer to each card. New words come a few at a time: you see them, choose them, then type them.',
  helpCardsMistake:
    'After a mistake, the card marks the letters that differ. Type the right answer once to go on.',
  helpCardsDue:
    'Come back when words are due. One that you missed is due tomorrow, and one that you knew waits longer each time.',
  helpCardsKeys:
    'On a keyboard, Enter checks and goes on, and 1 to 4 choose. In an empty field, Enter plays the sound.',
  helpSearchGoal: 'Find every word in the grid. Each lies in a straight line, without its spaces.',
  helpSearchDrag: 'Drag from one end of a word to the other, or tap both ends.',
  helpSearchHint: 'A hint shows where a word starts. A second hint gives you that word.',
  helpSearchKeys:
    'On a keyboard, move with the arrow keys, or type a letter to jump to it. Press Enter at each end. Escape cancels.',
  helpMemorize: 'Memorize the cards while they are face up. Then they turn over.',
  helpPick: 'Pick two cards. Find every pair in as few moves as you can.',
  helpMatch: 'A pair stays up and gets a tick. Other cards turn back, and you need not wait for them.',
  helpFaceUp:
    'In some games the cards stay face up. Pick two that go together; pick a card again to put it back.',
  helpRounds: 'A long list may come in rounds. Moves, time and scores add up to one result.',
  helpPlayers: 'With more than one player, take turns. A match earns another turn, and the most pairs win.',
  helpArrows: 'On a keyboard, move with the arrow keys and pick with Enter or Space.',
};
