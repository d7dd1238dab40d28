import type { Alphabet, Tile } from '../language/alphabet.js';
import type { Entry } from '../lists/entry.js';

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A cell that takes a letter. */
export interface Cell {
  readonly row: number;
  /** Counted from where the words start: the right, for a language that is written from there. */
  readonly column: number;
  /** What a typed letter is compared with. */
  readonly letter: string;
  /** The letter as its words spell it. */
  readonly tile: Tile;
  readonly number?: number;
  /** The slots that it lies in, by their index. */
  readonly across?: number;
  readonly down?: number;
  /** A setter has circled or shaded it. */
  readonly isCircled?: boolean;
  /** A setter has filled it in. */
  readonly isGiven?: boolean;
}

/** The cells of one answer, and its clue. */
export interface Slot {
  readonly number: number;
  readonly direction: Direction;
  /** By their index. */
  readonly cells: readonly number[];
  readonly entry: Entry;
  /** Such as `3,5` or `4-4`; empty where a setter's clue has its own. */
  readonly lengths: string;
}

export interface Crossword {
  readonly width: number;
  readonly height: number;
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** Across, then down, each by number. */
  readonly slots: readonly Slot[];
  readonly alphabet: Alphabet;
  readonly title?: string;
  /** There for a setter's file alone: its notes, author and copyright. */
  readonly about?: readonly string[];
}
