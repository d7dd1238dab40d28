import type { PuzzleOf } from '../codes/common.js';
import { type Field, type Form, numberOptions, range } from '../definition/form.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { keyboardField, spellingFields } from '../definition/word-fields.js';
import { gridCode, gridList, gridWordsNeeded, seedField } from '../grids/definition.js';
import type { GRID_SETTINGS } from '../grids/settings.js';
import { crosswordSchema, type CrosswordSettings } from './settings.js';

const SETTINGS = ['check', 'hints', 'keyboard'] as const;

/** What a puzzle code for this game holds. */
export type CrosswordPuzzle = PuzzleOf<CrosswordSettings, (typeof GRID_SETTINGS | typeof SETTINGS)[number]>;

function fields(form: Form): (Field | false)[] {
  const { t } = form;
  return [
    ...spellingFields(form),
    keyboardField(form),
    {
      name: 'check',
      label: t('check'),
      options: [
        ['', t('checkAsk')],
        ['auto', t('checkAuto')],
        ['end', t('checkEnd')],
      ],
    },
    {
      name: 'hints',
      label: t('reveals'),
      options: [
        ['', t('revealsAny')],
        ...numberOptions(range(0, 10), undefined, (hints) => `${hints || t('none')}`),
      ],
    },
    seedField(form),
  ];
}

export const crossword: GameDefinition<CrosswordPuzzle> = {
  tag: 'jordle-crossword',
  title: 'Crossword',
  titleKey: 'crossword',
  schema: crosswordSchema,
  code: gridCode(SETTINGS),
  list: gridList,
  page: { wordsNeeded: gridWordsNeeded },
  maker: {
    summary: 'summaryCrossword',
    fields,
    keptSettings: [],
    colors: ['correct'],
  },
};
