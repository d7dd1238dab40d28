export const DEFAULT_MAX_GUESSES = 6;
export const MAX_GUESSES = 12;

export const MAX_BOARDS = 8;
/** By default a game has one try for each board, and so many more. */
export const SPARE_GUESSES = 5;
const MAX_BOARD_GUESSES = 20;
export const mostGuesses = (boards: number): number => (boards > 1 ? MAX_BOARD_GUESSES : MAX_GUESSES);

export const DEFAULT_WORD_LENGTH = 5;
/** The lengths that built-in words can have. */
export const MIN_WORD_LENGTH = 4;
export const MAX_WORD_LENGTH = 8;
