import { type Result, type ResultItem, toResult } from '../results/result.js';
import { toShown } from '../language/punctuation.js';
import { isOver } from './lesson.js';
import type { Deck, Lesson } from './state.js';

/** A word of the lesson counts if it had no wrong answer. It is an item from its first mistake, or once it is behind. */
export function resultOf(lesson: Lesson, deck: Deck, heading: string): Result {
  const waiting = new Set(lesson.queue.map(({ item }) => item));
  const items = lesson.items
    .filter(({ wrong }, item) => wrong.length || !waiting.has(item))
    .map(({ card, attempts, hints, wrong }): ResultItem => {
      const { entry, clue } = deck.card(card);
      return {
        ...{ word: toShown(entry.word), clue: clue || undefined },
        ...{ correct: !wrong.length, attempts, hints, wrong: wrong.filter(Boolean) },
      };
    });
  const { milliseconds, items: all } = lesson;
  return toResult({
    game: 'flashcards',
    heading,
    completed: isOver(lesson),
    total: all.length,
    milliseconds,
    items,
  });
}
