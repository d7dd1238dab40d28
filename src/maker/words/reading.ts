// From pasted text to the rows of the table.
import { CARD_RULES } from '../../core/flashcards/list-rules.js';
import { GAMES } from '../../core/games.js';
import { readHeaderName } from '../../core/lists/header-names.js';
import { readList } from '../../core/lists/read-list.js';
import { type ListRules, WORD_RULES } from '../../core/lists/rules.js';
import { tidy } from '../../core/lists/text.js';
import {
  BRACKET_USES,
  COLUMNS,
  DATE_ORDERS,
  DATE_USES,
  type Draft,
  FIELDS,
  type ListProblem,
  type ReadList,
  type ReadOptions,
} from '../../core/lists/types.js';
import { type Cells, type List, newId, type Row, type Source } from '../library/list.js';

/** What came of a text, beside its rows. */
export interface Reading extends Pick<ReadList, 'guesses' | 'columns'> {
  readonly rows: Row[];
  /** What could not be made a row. */
  readonly leftOut: readonly ListProblem[];
}

export const languageOf = ({ settings }: List): string => settings.wordLang || settings.lang || 'en';

export const optionsOf = (list: List, rules: ListRules): ReadOptions => ({
  rules,
  lang: languageOf(list),
  digraphs: list.settings.digraphs === 'on',
  dateOrder: DATE_ORDERS.find((order) => order === list.settings.dateOrder),
});

/** With a slash in the cell, a comma in an answer does not split it. */
const joinAnswers = (answers: readonly string[]): string =>
  answers.join(' / ') + (answers.length === 1 && answers[0].includes(',') ? ' /' : '');

export function toCells(given: Omit<Draft, 'line'>): Cells {
  const cells = FIELDS.map((field) => {
    const cell = given[field];
    return [field, tidy(typeof cell === 'object' ? joinAnswers(cell) : cell)] as const;
  });
  return Object.fromEntries(cells.filter(([, cell]) => cell));
}

function read({ text, layout }: Source, list: List, rules: ListRules): ReadList {
  return readList(text, {
    ...optionsOf(list, rules),
    // Until the teacher names a language, a header's first one holds the words.
    lang: list.settings.wordLang || undefined,
    keepsDrafts: true,
    separator: layout.separator,
    rowSeparator: layout.rowSeparator,
    header: layout.header ? layout.header === 'yes' : undefined,
    columns: layout.columns?.split(',').map((name) => COLUMNS.find((known) => known === name) ?? 'ignore'),
    dates: DATE_USES.find((use) => use === layout.dates),
    brackets: BRACKET_USES.find((use) => use === layout.brackets),
  });
}

/** Sums, years and sentences would be taken apart if they were read as words to spell. */
function readAsSuits(source: Source, list: List): ReadList {
  if (source.game) return read(source, list, GAMES[source.game].list.rules);
  const asWords = read(source, list, WORD_RULES);
  const notWords = asWords.problems.filter(({ code }) => code === 'listLetters' || code === 'listLength');
  const rolesOf = ({ columns = [] }: ReadList): string => columns.map(({ holds }) => holds).join();
  if (notWords.length > asWords.entries.length) return read(source, list, CARD_RULES);
  // Numbers beside the words are half of each pair, unless they only count the rows.
  const asCards = rolesOf(asWords) === 'ignore,word' ? read(source, list, CARD_RULES) : asWords;
  return rolesOf(asCards) === 'word,clue' ? asCards : asWords;
}

/** A row that no game can play is kept too, to be corrected in the table. */
export function readSource(source: Source, list: List): Reading {
  if (!source.text.trim()) return { rows: [], leftOut: [] };
  const { entries, problems, guesses, columns, written } = readAsSuits(source, list);
  const { drafts = [], leftOut = problems } = written ?? {};
  const hasOwnLines = new Set(drafts.map(({ line }) => line)).size === drafts.length;
  const dates = new Map(hasOwnLines ? entries.map(({ line, date }) => [line, date]) : []);
  const rows = drafts
    .map((draft) => toCells({ ...draft, date: dates.get(draft.line) ?? draft.date }))
    .filter((cells) => Object.keys(cells).length)
    .map((cells) => ({ id: newId(), ...cells }));
  return { rows, leftOut, guesses, columns };
}

/** A list's games decide how its text is read, if all of them take any text. */
export const sourceOf = (text: string, { games }: List): Source => ({
  text,
  layout: {},
  ...(games?.every((game) => GAMES[game].list.rules.takesAnyText) && { game: games[0] }),
});

/** A header such as "French" also gives the language of the words, if the teacher has not. */
export function withSource(list: List, source: Source): List {
  const { rows, columns = [], guesses = [] } = readSource(source, list);
  const hasHeader = guesses.some(({ option, value }) => option === 'header' && value === true);
  const name = hasHeader ? columns.find(({ holds }) => holds === 'word')?.name : undefined;
  const wordLang = list.settings.wordLang || readHeaderName(name ?? '')?.lang;
  return { ...list, source, rows, ...(wordLang && { settings: { ...list.settings, wordLang } }) };
}
