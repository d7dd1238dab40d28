// A printed sheet as plain data, which the maker draws. `answers` go on a page of their own.
import type { GridSettings } from '../grids/settings.js';
import type { Entry } from '../lists/entry.js';
import type { WordSearchSettings } from '../word-search/settings.js';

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

/** What a grid follows from. The maker lays it out as the element does, so that paper and screen agree. */
export interface LaidOutSheet<Kind, Settings> {
  readonly kind: Kind;
  readonly settings: Partial<Settings> & { readonly lang?: string };
}

export type CrosswordSheet = LaidOutSheet<'crossword', GridSettings>;
export type WordSearchSheet = LaidOutSheet<'word-search', WordSearchSettings>;

export type Sheet = GridSheet | CardSheet | CrosswordSheet | WordSearchSheet;
