import type { WordSearchSettings } from './settings.js';

/** What a grid follows from. The maker lays it out as the element does, so that paper and screen agree. */
export interface WordSearchSheet {
  readonly kind: 'word-search';
  readonly settings: Partial<WordSearchSettings> & { readonly lang?: string };
}
