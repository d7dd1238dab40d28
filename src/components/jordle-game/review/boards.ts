import type { ListCoach } from '../../../coach/coach.js';
import type { CoachOptions } from '../../../coach/types.js';
import type { Round } from '../../../core/jordle/state.js';
import { boardsOf } from '../../../core/jordle/variants/boards.js';
import { type ReviewRow, reviewRows } from './rows.js';

/** A board that it solved; else one that still had a choice, by skill, and then by the words that it ruled out. */
const byMerit = (a: ReviewRow, b: ReviewRow): number =>
  Number(b.hasWon) - Number(a.hasWon) ||
  Number(b.before > 1) - Number(a.before > 1) ||
  b.skill - a.skill ||
  b.before / b.after - a.before / a.after;

/** A guess cannot suit every board, so each is judged on the one that it served best. */
export async function reviewBoards(
  coach: ListCoach,
  round: Round,
  options: CoachOptions,
  isSpoiler: (word: string) => boolean,
): Promise<ReviewRow[]> {
  const boards = boardsOf(round);
  const reviews: ReviewRow[][] = [];
  for (const [board, { rows }] of boards.entries()) {
    const onProgress = (share: number): void => options.onProgress?.((board + share) / boards.length);
    const reviewed = await reviewRows(coach, rows, { ...options, onProgress }, isSpoiler);
    reviews.push(reviewed.map((row) => ({ ...row, board })));
  }
  return round.rows.map((_, index) => reviews.flatMap((rows) => rows[index] ?? []).sort(byMerit)[0]);
}
