// How the author has said that the list is to be read. It is kept among a draft's settings, as text.
import type { FormValues } from '../core/definition/form.js';
import { GAMES } from '../core/games.js';
import { BRACKET_USES, COLUMNS, DATE_ORDERS, DATE_USES, type ReadOptions } from '../core/lists/types.js';
import type { Draft } from './draft.js';

const SETTINGS = [
  'listSeparator',
  'listRowSeparator',
  'listHeader',
  'listColumns',
  'listDates',
  'listBrackets',
];

export const hasLayout = (settings: FormValues): boolean => SETTINGS.some((name) => settings[name]);

/** What was said of one list does not hold for the next. */
export const withoutLayout = (settings: FormValues): FormValues =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => !SETTINGS.includes(name)));

export const languageOf = ({ settings }: Draft): string => settings.wordLang || settings.lang || 'en';

export function readOptionsOf(draft: Draft): ReadOptions {
  const { game, settings } = draft;
  const { listColumns, listHeader } = settings;
  return {
    rules: GAMES[game].list.rules,
    lang: languageOf(draft),
    digraphs: settings.digraphs === 'on',
    dateOrder: DATE_ORDERS.find((order) => order === settings.dateOrder),
    separator: settings.listSeparator,
    rowSeparator: settings.listRowSeparator,
    header: listHeader ? listHeader === 'yes' : undefined,
    columns: listColumns
      ? listColumns.split(',').map((name) => COLUMNS.find((known) => known === name) ?? 'ignore')
      : undefined,
    dates: DATE_USES.find((use) => use === settings.listDates),
    brackets: BRACKET_USES.find((use) => use === settings.listBrackets),
  };
}
