export const crosswordFileMessages = {
  fileDamaged: 'This crossword file is damaged, and cannot be read.',
  fileLocked: 'This crossword’s solution is locked or missing, so it cannot be played here.',
  fileRebus:
    'This crossword has a cell with several letters or a symbol (a rebus), which cannot be played here.',
  fileUnsupported:
    'This kind of puzzle cannot be played here: it needs a usual grid, with clues across and down.',
};
