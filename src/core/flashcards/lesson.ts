// What can be read off a lesson.
import type { Item, Lesson, Rules, Task } from './state.js';

export const isOver = ({ queue }: Pick<Lesson, 'queue'>): boolean => !queue.length;

export const missedIn = ({ items }: Lesson): Item[] => items.filter(({ wrong }) => wrong.length);

/** Whether Restart would throw play away. */
export const hasPlayToLose = (lesson: Lesson): boolean => lesson.changes > 0 && !isOver(lesson);

/** Whether a task gives its word by sound: in `listen`, and wherever there is no clue. */
export function isBySound(
  { exercise, item }: Task,
  { items }: Lesson,
  { deck }: Pick<Rules, 'deck'>,
): boolean {
  const { clue, entry } = deck.card(items[item].card);
  return exercise === 'listen' || (exercise !== 'see' && !clue && !entry.image);
}

/** Each word of the list is new, learning or known. Some of the last two are due. */
export interface Counts {
  new: number;
  learning: number;
  known: number;
  due: number;
}

/** @returns Also `next`: the first date after today on which a word is due. */
export function countWords(rules: Rules): { counts: Counts; next?: string } {
  const counts = { new: 0, learning: 0, known: 0, due: 0 };
  let next: string | undefined;
  for (let card = 0; card < rules.deck.size; card++) {
    const standing = rules.standingOf(card);
    counts[standing ? (standing.isKnown ? 'known' : 'learning') : 'new']++;
    if (standing && standing.due <= rules.today) counts.due++;
    else if (standing && !(next && next < standing.due)) next = standing.due;
  }
  return { counts, next };
}
