export const savingMessages = {
  notSaved: 'Your progress cannot be saved.',
  understood: 'OK',
};
