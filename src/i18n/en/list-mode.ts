export const listModeMessages = {
  progress: 'Word {number} of {count}',
  next: 'Next word',
  summary: { one: 'You found {found} of {count} word.', other: 'You found {found} of {count} words.' },
  foundIn: { one: '1 try', other: '{count} tries' },
  notFound: 'not found',
  startAgain: 'Start again',
};
