import { toKey } from '../../core/lists/text.js';
import type { Row } from './list.js';

/** Without case or accents, as people search. */
export const matches = (text: string, query: string): boolean => toKey(text).includes(toKey(query.trim()));

export const rowMatches = ({ word = '', clue = '' }: Row, query: string): boolean =>
  matches(`${word}\n${clue}`, query);
