import type { PuzzleOf } from '../codes/common.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { gridCode, gridList, type GridPuzzle, gridWordsNeeded } from '../grids/definition.js';
import { fields } from './form.js';
import { WORD_SEARCH_SETTINGS, wordSearchSchema, type WordSearchSettings } from './settings.js';

type WordSearchPuzzle = GridPuzzle & PuzzleOf<WordSearchSettings, (typeof WORD_SEARCH_SETTINGS)[number]>;

export const wordSearch: GameDefinition<WordSearchPuzzle> = {
  tag: 'jordle-word-search',
  title: 'Word search',
  titleKey: 'wordSearch',
  schema: wordSearchSchema,
  code: gridCode(WORD_SEARCH_SETTINGS),
  list: gridList,
  page: { wordsNeeded: gridWordsNeeded },
  maker: {
    summary: 'summaryWordSearch',
    fields,
    keptSettings: [],
    colors: [],
  },
};
