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
  schema: concentrationSchema,
  code,
  list,
  page: {},
  maker: {
    text: {
      summary: 'Find the pairs',
      listHelp:
        'A pair a line: chien - dog. A word alone pairs with itself, or with a picture that you add. Beside a picture, the second word describes it to screen readers.',
      withoutList: 'With no list, the game plays with letters.',
      rowNoun: 'pair',
      columns: ['First card', 'Second card'],
      sheet: 'Cards to cut out.',
    },
    exampleList: 'chien - dog\nchat - cat\noiseau - bird\npoisson - fish\ncheval - horse\nlapin - rabbit',
    fields,
    takesPictures: true,
    keptSettings: ['missSeconds'],
    colors: ['card', 'matched'],
    sheet,
    pictureSides(row) {
      const pair = toPair(row);
      return pair && describePair(pair);
    },
  },
};
