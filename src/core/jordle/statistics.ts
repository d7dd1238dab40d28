/** One finished game. */
export interface Result {
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  readonly guesses: number;
  /** For a daily game: its date, and that of the puzzle before it. Days between the two break no streak. */
  readonly date?: string;
  readonly previous?: string;
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Wins by number of guesses; the first item counts wins in one. */
  readonly distribution: readonly number[];
}

/**
 * Statistics are worked out from the results each time, so merging results twice counts nothing twice.
 * @param lastDue In a daily series, the date of the last puzzle before today's. Missing it ends the streak.
 */
export function summarize(results: readonly Result[], maxGuesses: number, lastDue?: string): Statistics {
  const inOrder = [...results].sort((a, b) => (a.date ?? '').localeCompare(b.date ?? '') || a.at - b.at);
  const distribution = Array<number>(maxGuesses).fill(0);
  let [streak, bestStreak, wins] = [0, 0, 0];
  let lastDate = '';
  for (const { won, guesses, date, previous } of inOrder) {
    if (!won || (previous && lastDate < previous)) streak = 0;
    lastDate = date ?? lastDate;
    if (!won) continue;
    wins++;
    bestStreak = Math.max(bestStreak, ++streak);
    while (distribution.length < guesses) distribution.push(0);
    distribution[guesses - 1]++;
  }
  if (lastDue && lastDate < lastDue) streak = 0;
  return { played: results.length, won: wins, streak, bestStreak, distribution };
}
