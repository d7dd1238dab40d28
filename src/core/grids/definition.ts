// What the definitions of the games on one grid have in common.
import { checkedList, isEntry, type PuzzleOf } from '../codes/common.js';
import type {
  CodeDefinition,
  FindAlphabet,
  ListDefinition,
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

export const gridList: ListDefinition<GridPuzzle> = {
  setting: 'words',
  rules: WORD_RULES,
  toSetting: (rows) => rows.map(toItem),
  fromPuzzle: ({ words, ...settings }): { list?: string | Entry[]; settings: object } => ({
    list: typeof words === 'object' ? words.map(fromItem) : words,
    settings,
  }),
};

export const gridWordsNeeded = (
  { words, wordLang }: GridPuzzle,
  findAlphabet: FindAlphabet,
): WordsNeeded[] =>
  words ? [] : [{ lang: findAlphabet([], wordLang).lang, length: BUILT_IN_LENGTH, isFrozen: true }];
