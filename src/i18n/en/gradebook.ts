export const gradebookMessages = {
  gradebookMissing: 'No gradebook was found. You can play, but your score will not be saved.',
  gradebookFailed: 'The gradebook is not answering. You can play, but your score may not be saved.',
  gradebookReview: 'This is only for practice. Your score will not change.',
  gradebookFull: 'Your score is saved, but a game may start again if you leave.',
};
