export const help = [
  { kind: 'list', items: ['helpCardsGoal', 'helpCardsMistake', 'helpCardsDue', 'helpCardsKeys'] },
] as const;
