export const help = [
  {
    kind: 'list',
    items: ['helpMemorize', 'helpPick', 'helpMatch', 'helpFaceUp', 'helpRounds', 'helpPlayers', 'helpArrows'],
  },
] as const;
