export type Difficulty = 'normal' | 'hard' | 'ultra';

/** The clue that a guess ignores. `place` counts from 1. */
export type Breach =
  | { readonly rule: 'keep' | 'move'; readonly letter: string; readonly place: number }
  | { readonly rule: 'atLeast' | 'atMost'; readonly letter: string; readonly count: number };

/** A played row, as folded letters. */
export interface Clue {
  readonly letters: readonly string[];
  readonly marks: string;
}

export interface GuessRules {
  /** Tells whether a folded word is in the dictionary. Without it, any letters count. */
  readonly isWord?: (folded: string) => boolean;
  /** Tells which clue of a row a guess ignores. `difficultyRules` gives it for hard and ultra. */
  readonly findBreach?: (clue: Clue, guess: readonly string[]) => Breach | undefined;
}

/**
 * Hard: correct letters stay in place, and each letter found is used as often as it was found.
 * Ultra: the guess could be the answer, given these marks.
 */
export function findBreach(clue: Clue, guess: readonly string[], difficulty: Difficulty): Breach | undefined {
  const { letters, marks } = clue;
  if (difficulty === 'normal') return undefined;
  const moved = letters.findIndex((letter, place) => marks[place] === 'g' && guess[place] !== letter);
  if (moved >= 0) return { rule: 'keep', letter: letters[moved], place: moved + 1 };

  const found = (letter: string): number =>
    letters.filter((other, place) => other === letter && marks[place] !== 'i').length;
  const used = (letter: string): number => guess.filter((other) => other === letter).length;
  const lacking = letters.find((letter) => used(letter) < found(letter));
  if (lacking) return { rule: 'atLeast', letter: lacking, count: found(lacking) };
  if (difficulty === 'hard') return undefined;

  const surplus = letters.find((letter, place) => marks[place] === 'i' && used(letter) > found(letter));
  if (surplus) return { rule: 'atMost', letter: surplus, count: found(surplus) };
  const stayed = letters.findIndex((letter, place) => marks[place] !== 'g' && guess[place] === letter);
  return stayed < 0 ? undefined : { rule: 'move', letter: letters[stayed], place: stayed + 1 };
}

/** The rules to give `checkGuess` for a difficulty. */
export const difficultyRules = (difficulty: Difficulty): GuessRules => ({
  findBreach: (clue, guess) => findBreach(clue, guess, difficulty),
});
