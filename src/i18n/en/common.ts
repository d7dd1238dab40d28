export const commonMessages = {
  play: 'Play',
  instructions: 'Instructions',
  loading: 'Loading…',
  loadFailed: 'Part of the game could not load. Check your connection.',
  retry: 'Try again',
  reload: 'Reload',
};
