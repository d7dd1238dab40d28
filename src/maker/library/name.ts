import { t } from '../language/translate.js';
import type { List } from './list.js';

export const firstWords = ({ rows }: List, count: number): string =>
  rows
    .slice(0, count)
    .map(({ word = '' }) => word.slice(0, 40))
    .filter(Boolean)
    .join(', ');

export const nameOf = (list: List): string => list.name || firstWords(list, 3) || t('noName');
