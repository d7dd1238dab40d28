export const help = [
  { kind: 'list', items: ['helpGoal', 'helpType', 'helpMarks'] },
  {
    kind: 'legend',
    word: 'helpExampleAnswer',
    items: [
      { mark: 'g', text: 'helpCorrect' },
      { mark: 'y', text: 'helpPresent' },
      { mark: 'i', text: 'helpAbsent' },
    ],
  },
  { kind: 'heading', text: 'helpRepeatsTitle' },
  { kind: 'paragraph', text: 'helpRepeats' },
  { kind: 'scored-guess', guess: 'helpExampleGuess', answer: 'helpExampleAnswer' },
  { kind: 'paragraph', text: 'helpExample' },
] as const;
