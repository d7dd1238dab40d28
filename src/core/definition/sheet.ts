// A printed sheet as plain data, which the maker draws. `answers` go on a page of their own.
import type { Entry } from '../lists/entry.js';
import type { WordSearchSheet } from '../word-search/sheet.js';

export type TextOrPicture = string | { readonly image: string; readonly alt: string };

/** For each word, its clue and rows of empty boxes. */
export interface GridSheet {
  readonly kind: 'grids';
  readonly words: readonly Entry[];
  readonly rows: number;
  readonly lang?: string;
  /** A two-letter letter has one box. */
  readonly digraphs?: boolean;
  readonly answers: readonly Entry[];
}

/** Cards to cut out. */
export interface CardSheet {
  readonly kind: 'cards';
  readonly cards: readonly TextOrPicture[];
  readonly answers: readonly (readonly [TextOrPicture, TextOrPicture])[];
}

export type Sheet = GridSheet | CardSheet | WordSearchSheet;
