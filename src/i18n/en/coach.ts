export const coachMessages = {
  thinking: 'Thinking…',
  wordsFit: { one: '1 word still fits.', other: '{count} words still fit.' },
  tryWord: 'Try {word}.',
  hintLetter: 'Letter {place} is {letter}.',
  noHints: 'No hints left.',
  noFit: 'No word that the coach knows fits these marks.',
  tryRareWord: 'Try {word}: unusual, but it tells the most.',
};
