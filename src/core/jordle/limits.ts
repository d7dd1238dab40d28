export const DEFAULT_MAX_GUESSES = 6;
export const MAX_GUESSES = 12;

export const DEFAULT_WORD_LENGTH = 5;
/** The lengths that built-in words can have. */
export const MIN_WORD_LENGTH = 4;
export const MAX_WORD_LENGTH = 8;
