/** The size budgets in bytes: gzip for scripts, and the picture as it is. */
export const BUDGETS = {
  wordGame: 23_000,
  firstGuess: 38_000,
  firstDailyGuess: 41_000,
  cardGame: 19_000,
  allGames: 32_000,
  crossword: 25_000,
  flashcards: 25_000,
  wordSearch: 25_000,
  coach: 10_000,
  wordList: 60_000,
  picture: 15_000,
};
