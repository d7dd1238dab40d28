import { isDate } from '../calendar.js';
import { type Check, isCount, isFlag, isObject, isText, listOf, oneOf, optional, shaped } from '../checks.js';
import type { Grade, SavedLesson } from '../flashcards/state.js';
import { furtherOn } from './further-on.js';
import type { Format } from './record.js';

/** A word's grade on each date that it was practised. */
export type History = Readonly<Record<string, Grade>>;

const isGrade = oneOf(1, 2, 3);
/** A long history names the same few dates thousands of times. */
const checkedDates = new Set<string>();
const isDay: Check = (value) =>
  typeof value === 'string' &&
  (checkedDates.has(value) || (isDate(value) && checkedDates.add(value).size > 0));

export const flashcardFormat: Format<History, SavedLesson> = {
  isResult: (value) =>
    isObject(value) && Object.entries(value).every(([date, grade]) => isDay(date) && isGrade(grade)),
  isSaved: shaped({
    ...{ at: isCount, seed: isText, line: isText, from: isCount, done: isCount, changes: isCount },
    ...{ milliseconds: isCount, movedAt: isCount, reason: optional(oneOf('extra', 'missed')) },
    items: listOf(
      shaped({
        card: isCount,
        attempts: isCount,
        hints: isCount,
        wrong: listOf(isText),
        review: optional(shaped({ date: isDay, grade: isGrade })),
      }),
    ),
    queue: listOf(
      shaped({
        item: isCount,
        exercise: oneOf('see', 'flip', 'choose', 'type', 'listen'),
        side: oneOf('word', 'clue'),
      }),
    ),
    turn: shaped({
      stage: oneOf('asking', 'turned', 'correcting', 'answered'),
      verdict: optional(oneOf('right', 'accent', 'close', 'wrong')),
      given: optional(isText),
      maySkip: optional(isFlag),
      isPrompted: optional(isFlag),
    }),
  }),
  // Every day of both is kept. On one day a miss outweighs all else, and recalling outweighs picking.
  mergeResults(a, b) {
    const news = Object.entries(b).filter(
      ([date, grade]) => a[date] !== grade && a[date] !== 1 && (grade !== 2 || !a[date]),
    );
    return news.length ? { ...a, ...Object.fromEntries(news) } : a;
  },
  // A finished lesson has given its words' histories all that it had.
  mergeGames: (a, b) =>
    furtherOn(a, b, ({ line, from, changes, queue }) => ({
      line,
      total: from + changes,
      stake: queue.length && changes,
    })),
};
