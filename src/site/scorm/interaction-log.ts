import type { Interaction } from '../../core/results/interactions.js';
import type { Lms } from './lms.js';

/** Gives each word one place among the LMS's interactions. An LMS need not have them, so a refusal is no fault. */
export class InteractionLog {
  readonly ids: string[];
  readonly #lms: Lms;
  readonly #isSupported: boolean;

  constructor(lms: Lms, ids: readonly string[]) {
    this.#lms = lms;
    const count = lms.getNumber('cmi.interactions._count');
    this.#isSupported = count !== undefined;
    // Some forget their interactions between visits, and all refuse a place beyond the next.
    this.ids = Array.from({ length: count ?? 0 }, (_, place) => ids[place] ?? '');
  }

  /** A word that is there already changes only if `replaces`. */
  write({ id, word, clue, response, correct }: Interaction, replaces: boolean): void {
    const isNew = !this.ids.includes(id);
    if (!this.#isSupported || !(isNew || replaces)) return;
    const { version } = this.#lms;
    const place = isNew ? this.ids.length : this.ids.indexOf(id);
    const set = (field: string, value: string): boolean =>
      this.#lms.set(`cmi.interactions.${place}.${field}`, value);
    if (isNew) {
      if (!set('id', id)) return;
      this.ids.push(id);
      set('type', 'fill-in');
      set('correct_responses.0.pattern', version.answer(word));
      if (clue && version.description) set(version.description, version.answer(clue));
    }
    // An empty response is sent only to clear an earlier one.
    if (response || !isNew) set(version.response, version.answer(response));
    set('result', correct ? 'correct' : version.wrong);
  }
}
