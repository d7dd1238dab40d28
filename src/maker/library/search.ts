import type { Row } from './list.js';

/** Without case or accents, as people search. */
const bare = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const matches = (text: string, query: string): boolean => bare(text).includes(bare(query.trim()));

export const rowMatches = ({ word = '', clue = '' }: Row, query: string): boolean =>
  matches(`${word}\n${clue}`, query);
