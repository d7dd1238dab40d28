// When a word is due. FSRS works it out anew from the word's history, so that histories can be joined.
import { restoreDate } from './keep-date.js';
import { FSRSAlgorithm, type FSRSState } from 'ts-fsrs';
import { addDays, daysBetween } from '../calendar.js';
import type { History } from '../saves/flashcards.js';
import type { Standing } from './state.js';

restoreDate();

/** A word is known once it is likely to be recalled after so many days. */
const KNOWN_DAYS = 7;
/** No word waits longer. */
const MAX_DAYS = 365;

const algorithm = new FSRSAlgorithm({ maximum_interval: MAX_DAYS, enable_fuzz: false });

export function standingFrom(history: History): Standing | undefined {
  let memory: FSRSState | null = null;
  let last: string | undefined;
  for (const date of Object.keys(history).sort()) {
    memory = algorithm.next_state(memory, daysBetween(last ?? date, date), history[date]);
    last = date;
  }
  if (!memory || !last) return undefined;
  // However well it was known before, a word that was missed comes back tomorrow.
  const days = history[last] === 1 ? 1 : algorithm.next_interval(memory.stability, 0);
  return { isKnown: days >= KNOWN_DAYS, due: addDays(last, days) };
}
