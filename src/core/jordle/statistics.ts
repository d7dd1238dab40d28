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

const compare = ({ date: a = '', at }: Result, { date: b = '', at: other }: Result): number =>
  a === b ? at - other : a < b ? -1 : 1;

/**
 * Counts results in the order of play. Statistics are never stored, so merging results twice counts nothing twice.
 * A result dated after `today` came from a clock that was ahead, and waits for its day.
 */
export class Tally {
  declare readonly today: string;
  #played = 0;
  #won = 0;
  #streak = 0;
  #bestStreak = 0;
  readonly #wins: number[] = [];
  #last?: Result;

  constructor(results: readonly Result[], today = '') {
    this.today = today;
    for (const result of [...results].sort(compare)) this.add(result);
  }

  /** Counts one more. Gives false, and counts nothing, if it belongs before one that is already counted. */
  add(result: Result): boolean {
    const { won, guesses, date = '', previous = '' } = result;
    if (this.today && date > this.today) return true;
    if (this.#last && compare(result, this.#last) < 0) return false;
    if (!won || this.#hasMissed(previous)) this.#streak = 0;
    this.#last = result;
    this.#played++;
    if (won) {
      this.#won++;
      this.#bestStreak = Math.max(this.#bestStreak, ++this.#streak);
      this.#wins[guesses - 1] = (this.#wins[guesses - 1] ?? 0) + 1;
    }
    return true;
  }

  /** @param lastDue In a daily series, the date of the last puzzle before today's. Missing it ends the streak. */
  summarize(maxGuesses: number, lastDue = ''): Statistics {
    const wins = this.#wins;
    return {
      played: this.#played,
      won: this.#won,
      streak: this.#hasMissed(lastDue) ? 0 : this.#streak,
      bestStreak: this.#bestStreak,
      distribution: Array.from({ length: Math.max(maxGuesses, wins.length) }, (_, index) => wins[index] ?? 0),
    };
  }

  #hasMissed(date: string): boolean {
    return (this.#last?.date ?? '') < date;
  }
}
