export const help = [
  {
    kind: 'list',
    items: ['helpCrosswordPick', 'helpCrosswordType', 'helpCrosswordMarks', 'helpCrosswordKeys'],
  },
] as const;
