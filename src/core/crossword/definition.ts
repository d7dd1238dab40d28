import type { PuzzleOf } from '../codes/common.js';
import { type Field, type Form, numberOptions, range } from '../definition/form.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { keyboardField, spellingFields, wordLangField } from '../definition/word-fields.js';
import { gridCode, gridList, gridWordsNeeded, seedField } from '../grids/definition.js';
import type { GRID_SETTINGS } from '../grids/settings.js';
import { crosswordSchema, type CrosswordSettings } from './settings.js';

const SETTINGS = ['check', 'hints', 'keyboard'] as const;

/** What a puzzle code for this game holds. */
export type CrosswordPuzzle = PuzzleOf<CrosswordSettings, (typeof GRID_SETTINGS | typeof SETTINGS)[number]>;

const fields = (form: Form): (Field | false)[] => [
  wordLangField(form, 'It decides the keyboard.'),
  ...spellingFields(form, 'cell'),
  keyboardField(form),
  {
    name: 'check',
    label: 'Wrong letters are marked',
    options: [
      ['', 'When the player asks'],
      ['auto', 'As they are typed'],
      ['end', 'When the grid is full'],
    ],
  },
  {
    name: 'hints',
    label: 'Letters that can be revealed',
    options: [['', 'Any number'], ...numberOptions(range(0, 10), undefined, (hints) => `${hints || 'None'}`)],
  },
  seedField(form),
];

export const crossword: GameDefinition<CrosswordPuzzle> = {
  tag: 'jordle-crossword',
  title: 'Crossword',
  schema: crosswordSchema,
  code: gridCode(SETTINGS),
  list: gridList,
  page: { wordsNeeded: gridWordsNeeded },
  maker: {
    text: {
      summary: 'Solve the clues',
      listHelp: 'A word and its clue on each line: otter - Swims on its back. A word alone gets an anagram.',
      withoutList: 'With no list, the game plays anagrams of built-in words.',
      rowNoun: 'word',
      columns: ['Word', 'Clue'],
      sheet: 'The grid that is on screen, with its clues.',
    },
    exampleList:
      'otter - Swims on its back\nheron - A long-legged bird that fishes\nbadger - Digs a sett\nnewt - A small amphibian\nbeaver - Builds dams\nwater lily - A floating flower',
    fields,
    takesPictures: true,
    keptSettings: [],
    colors: ['correct'],
    sheet: (settings) => ({ kind: 'crossword', settings }),
  },
};
