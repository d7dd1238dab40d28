export const entryMessages = {
  picture: 'Picture',
  playSound: 'Play the sound',
  alsoRight: 'Also right: {words}',
  readMore: 'Read more on {site}',
};
