export const MIN_TEAMS = 2;
export const MAX_TEAMS = 6;
export const MIN_SECONDS = 5;
export const MAX_SECONDS = 600;
export const MAX_NAME_LENGTH = 24;

export const SCREENS = ['setup', 'question', 'standings'] as const;

/** A class quiz. Teams and questions count from 0. */
export interface Quiz {
  readonly screen: (typeof SCREENS)[number];
  readonly teamCount: number;
  /** One for each possible team, so that a team that is put back is as it was. Empty if it has none. */
  readonly names: readonly string[];
  /** The team that got each point, oldest first. */
  readonly points: readonly number[];
  /** The questions still to come. The first is on show. */
  readonly queue: readonly number[];
  readonly isRevealed: boolean;
  /** The time for each question. */
  readonly seconds: number;
  /** Once started, the timer runs for every question, until it is paused. */
  readonly isTimed: boolean;
  /** The milliseconds that were left when the timer last stopped. */
  readonly left: number;
  /** When the time is up; `null` while the timer stands. */
  readonly endsAt: number | null;
}

export type QuizAction =
  | { readonly type: 'set-teams'; readonly count: number }
  | { readonly type: 'rename'; readonly team: number; readonly name: string }
  | { readonly type: 'set-seconds'; readonly seconds: number }
  | { readonly type: 'show'; readonly screen: Quiz['screen'] }
  | { readonly type: 'point'; readonly team: number }
  | { readonly type: 'restart'; readonly order: readonly number[] }
  | { readonly type: 'toggle-timer' | 'reveal' | 'next' | 'skip' | 'undo' };

export const newQuiz = (order: readonly number[]): Quiz => ({
  screen: 'setup',
  teamCount: MIN_TEAMS,
  names: Array<string>(MAX_TEAMS).fill(''),
  points: [],
  queue: order,
  isRevealed: false,
  seconds: 30,
  isTimed: false,
  left: 30_000,
  endsAt: null,
});

export const timeLeft = ({ endsAt, left }: Quiz, now: number): number =>
  endsAt === null ? left : Math.min(left, Math.max(0, endsAt - now));

export const scoresOf = ({ teamCount, points }: Quiz): number[] =>
  Array.from({ length: teamCount }, (_, team) => points.filter((other) => other === team).length);

export interface Standing {
  readonly team: number;
  readonly score: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
}

export const standingsOf = (quiz: Quiz): Standing[] =>
  scoresOf(quiz)
    .map((score, team, all) => ({ team, score, place: 1 + all.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
