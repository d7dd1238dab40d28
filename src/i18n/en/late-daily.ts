export const lateDailyMessages = {
  puzzleComing: 'Today’s puzzle is on its way. It will show here when it arrives.',
};
