import type { WordSource } from '../../core/jordle/puzzle.js';
import type { Round } from '../../core/jordle/state.js';

/** What the built-in English words never need. */
export interface OwnWordView {
  readonly clue: unknown;
  /** Spaces and hyphens, by the number of tiles before them. */
  readonly gaps: Readonly<Record<number, string>>;
  /** Whether the script needs smaller letters. */
  readonly isWide: boolean;
}

/** A game's words, with a way to draw them unless they are plain English. */
export interface LoadedWords {
  readonly source: WordSource;
  readonly view?: (round: Round) => OwnWordView;
}
