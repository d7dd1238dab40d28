export const listMessages = {
  noPairs: 'This game has no pairs that can be played.',
};
