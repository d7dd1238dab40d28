import type { ListColumn } from '../../core/lists/types.js';

/** The key of each column's name. */
export const COLUMN_NAMES = {
  word: 'columnWord',
  clue: 'columnClue',
  date: 'columnDate',
  remark: 'columnRemark',
  also: 'columnAlso',
  image: 'columnImage',
  audio: 'columnAudio',
  note: 'columnNote',
  link: 'columnLink',
  ignore: 'columnIgnore',
} as const satisfies Record<ListColumn, string>;

/** The columns of text that the table shows only where a row has one, or when it is asked to. */
export const FURTHER_COLUMNS = ['date', 'remark', 'also', 'note', 'link'] as const;
export type TextColumn = 'word' | 'clue' | (typeof FURTHER_COLUMNS)[number];
