import { isObject } from '../../core/checks.js';

/** The whole list of the flashcards, of which one lesson may take only some words. */
export interface Deck {
  readonly size: number;
  /** The words that have not yet been in a lesson. */
  readonly unseen: number;
}

/** From the flashcards' `state`; `undefined` for that of another game. */
export function deckIn(state: unknown): Deck | undefined {
  if (!isObject(state) || !isObject(state.counts)) return undefined;
  const { new: unseen, learning, known } = state.counts;
  const size = Number(unseen) + Number(learning) + Number(known);
  return size ? { size, unseen: Number(unseen) } : undefined;
}
