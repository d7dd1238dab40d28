// What each game makes of a table.
import { DEFAULT_GAME, GAME_NAMES, type GameName, GAMES } from '../../core/games.js';
import { checkDrafts } from '../../core/lists/entries.js';
import type { ListRules } from '../../core/lists/rules.js';
import type { Draft, ListProblem, ReadList } from '../../core/lists/types.js';
import type { List } from '../library/list.js';
import { optionsOf } from './reading.js';

export interface RowCheck {
  /** The games that can play it. */
  readonly games: readonly GameName[];
  readonly problems: Readonly<Partial<Record<GameName, readonly ListProblem[]>>>;
  /** The number of an earlier row with the same word. */
  readonly twin?: number;
}

export interface Checks {
  /** An entry's line is its row's number. */
  entriesFor(game: GameName): ReadList['entries'];
  readonly rows: ReadonlyMap<string, RowCheck>;
  /** Most rows have a clue. */
  readonly haveClues: boolean;
  readonly haveUnclearDates: boolean;
}

export function checkRows(list: List): Checks {
  const drafts = list.rows.map((row, place): Draft => ({ ...row, word: row.word ?? '', line: place + 1 }));
  const byRules = new Map<ListRules, ReadList>();
  const readFor = (game: GameName): ReadList => {
    const { rules } = GAMES[game].list;
    const read = byRules.get(rules) ?? checkDrafts(drafts, optionsOf(list, rules));
    byRules.set(rules, read);
    return read;
  };
  const checks = drafts.map(
    (): { games: GameName[]; problems: Partial<Record<GameName, ListProblem[]>>; twin?: number } => ({
      games: [],
      problems: {},
    }),
  );
  for (const game of GAME_NAMES) {
    const { entries, problems } = readFor(game);
    for (const { line } of entries) checks[line - 1].games.push(game);
    for (const problem of problems) {
      const check = checks.at(problem.line - 1);
      if (check && problem.code !== 'listEmpty') (check.problems[game] ??= []).push(problem);
    }
  }
  const firstLines = new Map<string, number>();
  for (const { word, remark, line } of drafts) {
    const key = `${word} ${remark ?? ''}`.trim().toLowerCase();
    if (key && firstLines.has(key)) checks[line - 1].twin = firstLines.get(key);
    else firstLines.set(key, line);
  }
  return {
    entriesFor: (game) => readFor(game).entries,
    rows: new Map(list.rows.map(({ id }, place) => [id, checks[place]])),
    haveClues: 2 * drafts.filter(({ clue }) => clue).length > drafts.length,
    haveUnclearDates: readFor(DEFAULT_GAME).problems.some(({ code }) => code === 'listUnclearDate'),
  };
}
