/** Without a list, a grid has so many built-in words, of this length. */
export const BUILT_IN_WORDS = 10;
export const BUILT_IN_LENGTH = 5;
