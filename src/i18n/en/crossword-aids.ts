export const crosswordAidMessages = {
  check: 'Check',
  reveal: 'Reveal',
  scopeLetter: 'Letter',
  scopeWord: 'Word',
  scopeGrid: 'Whole grid',
  revealGrid: 'Reveal every answer? That ends the game.',
};
