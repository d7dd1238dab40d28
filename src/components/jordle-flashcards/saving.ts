import { flashcardSavedForm } from '../../core/flashcards/saved-form.js';
import { standingFrom } from '../../core/flashcards/schedule.js';
import type { Action, Lesson, Rules, SavedLesson, Standing } from '../../core/flashcards/state.js';
import type { History } from '../../core/saves/flashcards.js';
import { Autosave } from '../shared/saving/autosave.js';
import type { FlashcardsContext } from './context.js';

/** Saves the lesson and each word's history, and knows where each word stands. */
export default class Saving extends Autosave<Lesson, Action, Rules, History, SavedLesson> {
  readonly #byHistory = new WeakMap<History, Standing | undefined>();
  /** Words that were practised together have equal histories, so few have to be worked out. */
  readonly #byText = new Map<string, Standing | undefined>();

  constructor(owner: FlashcardsContext) {
    super(owner, flashcardSavedForm);
  }

  /** Changes whenever a history does. */
  get version(): string {
    return `${this.series.key} ${this.series.resultLog.length}`;
  }

  standingOf(key: () => string): Standing | undefined {
    const { record, resultLog } = this.series;
    const history: History | undefined = resultLog.length ? record.results[key()] : undefined;
    if (!history || this.#byHistory.has(history)) return history && this.#byHistory.get(history);
    const text = JSON.stringify(history);
    const standing = this.#byText.get(text) ?? standingFrom(history);
    this.#byText.set(text, standing);
    this.#byHistory.set(history, standing);
    return standing;
  }
}
