export const help = [
  { kind: 'list', items: ['helpSearchGoal', 'helpSearchDrag', 'helpSearchHint', 'helpSearchKeys'] },
] as const;
