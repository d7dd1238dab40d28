import type { GameDefinition, ListDefinition } from '../definition/game-definition.js';
import type { Entry } from '../lists/entry.js';
import { gridList, toRow } from '../grids/definition.js';
import { fromItem } from '../lists/items.js';
import { WORD_RULES } from '../lists/rules.js';
import { code, type JordlePuzzle } from './code.js';
import { createSeries } from './daily.js';
import { fields } from './form.js';
import { jordleSchema } from './settings.js';
import { wordsNeeded } from './words-needed.js';

const list: ListDefinition<JordlePuzzle> = {
  setting: 'words',
  rules: WORD_RULES,
  toSetting: gridList.toSetting,
  fromPuzzle: ({ answer, words, ...settings }) => ({
    list: answer ?? (typeof words === 'object' ? words.map(fromItem).map(toRow) : words),
    // If the mode were left unset, the maker would choose daily for a list with dates.
    settings: { mode: 'random', ...settings },
  }),
};

function dayToShow(puzzle: JordlePuzzle, entries: readonly Entry[], today: string): string | undefined {
  if (puzzle.mode !== 'daily' || !entries.length) return undefined;
  const series = createSeries({ entries }, { startDate: puzzle.startDate });
  return series.on(today) ? undefined : (series.after(today) ?? series.before(today));
}

export const jordle: GameDefinition<JordlePuzzle> = {
  tag: 'jordle-game',
  title: 'Jordle',
  titleKey: 'jordle',
  schema: jordleSchema,
  code,
  list,
  page: { takesKeys: true, offersChallenge: true, saveGroup: ({ mode }) => mode ?? 'random', wordsNeeded },
  maker: {
    summary: 'summaryJordle',
    fields,
    keptSettings: ['date'],
    colors: ['correct', 'present', 'absent'],
    daily: { mode: 'daily', dayToShow },
  },
};
