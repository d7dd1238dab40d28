import type { GameDefinition, ListDefinition } from '../definition/game-definition.js';
import { code, type ConcentrationPuzzle } from './code.js';
import { fields } from './form.js';
import { toPair, toRow } from './list-rows.js';
import { PAIR_RULES } from './list-rules.js';
import { readPairs } from './own-pairs.js';
import { concentrationSchema } from './settings.js';

const list: ListDefinition<ConcentrationPuzzle> = {
  setting: 'pairs',
  rules: PAIR_RULES,
  toSetting: (rows) => rows.map(toPair).filter(Boolean),
  fromPuzzle: ({ pairs, ...settings }) => ({
    list: typeof pairs === 'object' ? readPairs(pairs).entries.map(toRow) : pairs,
    // Named even if it is unset, or the maker would suggest rounds for a puzzle that had none.
    settings: { ...settings, roundSize: settings.roundSize },
  }),
};

export const concentration: GameDefinition<ConcentrationPuzzle> = {
  tag: 'concentration-board',
  title: 'Concentration',
  titleKey: 'concentration',
  schema: concentrationSchema,
  code,
  list,
  page: {},
  maker: {
    summary: 'summaryConcentration',
    fields,
    keptSettings: ['missSeconds'],
    colors: ['card', 'matched'],
  },
};
