const HUES = 6;

/** The class that colours a found word, in the grid and in the list. */
export const hueOf = (word: number): string => `hue-${word % HUES}`;
