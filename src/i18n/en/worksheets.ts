/** What a pupil reads on paper. */
export const worksheetMessages = {
  sheetName: 'Name',
  sheetKey: 'Answer key',
  sheetMatching: 'Matching',
  sheetTest: 'Word test',
  sheetMatch: 'Write the matching letter in each box.',
  sheetWriteWord: 'Write the word for each clue.',
  sheetWriteMeaning: 'Write what each word means.',
  sheetUnscramble: 'Put the letters in order.',
  sheetListen: 'Listen, and write the words.',
  sheetCut: 'Cut out the cards and find the pairs.',
  sheetFold: 'Cut out, fold in half, and test yourself.',
};
