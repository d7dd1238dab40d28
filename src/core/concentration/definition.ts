import type { GameDefinition, ListDefinition } from '../definition/game-definition.js';
import type { Sheet } from '../definition/sheet.js';
import type { Entry } from '../lists/entry.js';
import { seededRandom, shuffle } from '../random.js';
import { code, type ConcentrationPuzzle } from './code.js';
import { DEFAULT_SIZE, letterPairs } from './deal.js';
import { describePair } from './describe-picture.js';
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

function sheet({ pairs, size = DEFAULT_SIZE }: ConcentrationPuzzle, entries: readonly Entry[]): Sheet {
  // The entries say how many rows to print. Only the puzzle has their pictures.
  const own =
    typeof pairs === 'object'
      ? readPairs(pairs.slice(0, entries.length)).entries.map(describePair)
      : undefined;
  const cards = shuffle((own ?? letterPairs(size).map(describePair)).flat(), seededRandom('sheet'));
  return { kind: 'cards', cards, answers: own ?? [] };
}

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
    sheet,
  },
};
