import { flashcardFormat, type History } from '../saves/flashcards.js';
import { timeAfter } from '../saves/record.js';
import type { SavedForm } from '../saves/saved-form.js';
import type { Action, Lesson, Rules, SavedLesson } from './state.js';

export const flashcardSavedForm: SavedForm<Lesson, Action, Rules, History, SavedLesson> = {
  format: flashcardFormat,
  savedAfter: ['change'],

  save(lesson, { deck, name }, context) {
    const slot = context.claim(name);
    const results: Record<string, History> = {};
    for (const { card, review } of lesson.items) {
      if (!review) continue;
      // Two cards may differ only in case, and so share a history.
      const key = deck.keyOf(card);
      results[key] = flashcardFormat.mergeResults(results[key] ?? {}, { [review.date]: review.grade }, key);
    }
    const at = timeAfter(context.record.games[slot], context.now);
    // Each page has a welcome screen of its own.
    return { results, games: { [slot]: { ...lesson, hasStarted: undefined, at } } };
  },

  restore(_, { name }, context) {
    const saved: SavedLesson | undefined = context.record.games[context.claim(name)];
    return [...(saved ? [{ type: 'restore', saved } as const] : []), { type: 'plan' }];
  },
};
