// What the definitions of the games on one grid have in common.
import { checkedList, isEntry, type PuzzleOf } from '../codes/common.js';
import type { Field, Form } from '../definition/form.js';
import type {
  CodeDefinition,
  FindAlphabet,
  ListDefinition,
  ListRow,
  WordsNeeded,
} from '../definition/game-definition.js';
import type { Entry } from '../lists/entry.js';
import { WORD_RULES } from '../lists/rules.js';
import { fromItem, toItem } from '../lists/items.js';
import { BUILT_IN_LENGTH } from './limits.js';
import { GRID_SETTINGS, type GridSettings } from './settings.js';

/** What the code of any such game holds. */
export type GridPuzzle = PuzzleOf<GridSettings, (typeof GRID_SETTINGS)[number]>;

export const gridCode = (ownSettings: readonly string[]): CodeDefinition => ({
  settings: [...GRID_SETTINGS, ...ownSettings],
  stricter: { words: checkedList(isEntry, 'text, or an array of words or entries') },
});

/** A picture that is in the code itself goes back among those that were added. */
export const toRow = ({ image, ...entry }: Entry): ListRow =>
  image?.startsWith('data:') ? { ...entry, picture: image } : { ...entry, ...(image && { image }) };

export const gridList: ListDefinition<GridPuzzle> = {
  setting: 'words',
  rules: WORD_RULES,
  toSetting: (rows) => rows.map(({ picture, ...row }) => toItem({ ...row, image: picture ?? row.image })),
  fromPuzzle: ({ words, ...settings }): { list?: string | ListRow[]; settings: object } => ({
    list: typeof words === 'object' ? words.map(fromItem).map(toRow) : words,
    settings,
  }),
};

export const seedField = ({ entries, t }: Form): Field => ({
  name: 'seed',
  label: entries.length ? t('otherGrid') : t('sameWords'),
  type: 'checkbox',
});

export const gridWordsNeeded = (
  { words, wordLang }: GridPuzzle,
  findAlphabet: FindAlphabet,
): WordsNeeded[] =>
  words ? [] : [{ lang: findAlphabet([], wordLang).lang, length: BUILT_IN_LENGTH, isFrozen: true }];
