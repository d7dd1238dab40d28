import type { PuzzleOf } from '../codes/common.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { gridCode, gridList, type GridPuzzle, gridWordsNeeded } from '../grids/definition.js';
import { fields } from './form.js';
import { WORD_SEARCH_SETTINGS, wordSearchSchema, type WordSearchSettings } from './settings.js';

type WordSearchPuzzle = GridPuzzle & PuzzleOf<WordSearchSettings, (typeof WORD_SEARCH_SETTINGS)[number]>;

export const wordSearch: GameDefinition<WordSearchPuzzle> = {
  tag: 'jordle-word-search',
  title: 'Word search',
  schema: wordSearchSchema,
  code: gridCode(WORD_SEARCH_SETTINGS),
  list: gridList,
  page: { wordsNeeded: gridWordsNeeded },
  maker: {
    text: {
      summary: 'Find the hidden words',
      listHelp:
        'A word a line, with a clue if you like: chien - dog. The game can show the words, or only their clues.',
      withoutList: 'With no list, the game hides ten built-in words.',
      rowNoun: 'word',
      columns: ['Word', 'Clue'],
      sheet: 'The same grid as on screen, with its list.',
    },
    exampleList:
      'Mercury - Nearest to the Sun\nVenus - The hottest planet\nEarth - Our home\nMars - The red planet\nJupiter - The largest planet\nSaturn - Famous for its rings\ncomet - It has a tail\nMilky Way - Our galaxy',
    fields,
    takesPictures: true,
    keptSettings: [],
    colors: [],
    sheet: (settings) => ({ kind: 'word-search', settings }),
  },
};
