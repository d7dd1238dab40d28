import { isWin } from '../core/jordle/marks.js';

/** How a guess splits the words that fit: the number of them that would give each set of marks. */
export type Split = ReadonlyMap<string, number>;

/** About how many guesses good play needs with so many words left. Exact for one and two. */
const guessesFor = (words: number): number => 1 + 0.5 * Math.log2(words) ** 0.65;

const sizeOf = (split: Split): number => [...split.values()].reduce((sum, words) => sum + words, 0);

/** The guesses that a guess is expected to save, against one that tells nothing. */
function saving(split: Split): number {
  const all = sizeOf(split);
  let after = 0;
  for (const [marks, words] of split) if (!isWin(marks)) after += (words / all) * guessesFor(words);
  return guessesFor(all) - after;
}

/** 0 for a guess that tells nothing; 100 for one that saves as much as the coach's. */
export const skill = (played: Split, best: Split): number =>
  Math.round(100 * Math.max(0, Math.min(1, saving(played) / saving(best))));

/** Of the words that fitted, the share that would have left the player with more. Ties count half. */
export function luck(played: Split, marks: string): number {
  const left = (outcome: string): number => (isWin(outcome) ? 0 : (played.get(outcome) ?? 0));
  let worse = 0;
  for (const [outcome, words] of played) worse += (words * (Math.sign(left(outcome) - left(marks)) + 1)) / 2;
  return Math.round((100 * worse) / sizeOf(played));
}
