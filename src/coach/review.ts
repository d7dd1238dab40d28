import type { ScoredRow } from '../core/jordle/grid.js';
import type { Position } from './choose.js';
import type { Groups, ListCoach } from './coach.js';
import { luck, skill, type Split } from './scores.js';
import { within, type Work } from '../core/slices.js';
import type { CoachOptions, ReviewedGuess } from './types.js';

/** A search of more answers than this is likely to use all its effort. */
const LARGE = 150;
/** What all the large positions of a game may use between them, counted in hints. */
const SHARED_EFFORT = 1.5;

function* toSplit(grouping: Work<Groups>): Work<Split> {
  const split = new Map<string, number>();
  for (const [marks, { length }] of yield* grouping) {
    if (split.size % 1024 === 0) yield;
    split.set(marks, length);
  }
  return split;
}

const isLarge = ({ fitting, clues }: Position): boolean => clues.length > 0 && fitting.length > LARGE;

/** Compares each guess of a game with the coach's. It stands apart so that hints do not have to load it. */
export const reviewGame = (
  coach: ListCoach,
  rows: readonly ScoredRow[],
  options: CoachOptions,
): Promise<ReviewedGuess[]> =>
  coach.run(rows, options, function* (lexicon, positions) {
    const reviewed: ReviewedGuess[] = [];
    // Only a run of wasted guesses leaves several large positions.
    const share = Math.min(1, SHARED_EFFORT / positions.slice(0, -1).filter(isLarge).length);
    for (const [index, { tiles, marks }] of rows.entries()) {
      const [before, after] = positions.slice(index);
      const best = yield* within(
        index / rows.length,
        (index + 1) / rows.length,
        coach.choose(lexicon, before, isLarge(before) ? share : 1),
      );
      const played = yield* toSplit(coach.group(lexicon, before, after.clues[index].letters));
      const luckScore = luck(played, marks);
      const ideal = yield* toSplit(coach.group(lexicon, before, lexicon.lettersOf(best)));
      yield;
      reviewed.push({
        guess: tiles.join(''),
        before: before.fitting.length,
        after: after.fitting.length,
        best: lexicon.words[best],
        skill: skill(played, ideal),
        luck: luckScore,
      });
    }
    return reviewed;
  });
