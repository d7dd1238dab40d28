export const moreHelpMessages = {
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
};
