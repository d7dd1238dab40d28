export const roundMessages = {
  roundOf: 'Round {round} of {count}',
  roundDone: 'Round {round} done!',
  nextRound: 'Next round',
};
