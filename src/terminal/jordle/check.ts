import { DEFAULT_GAME, GAME_NAMES, GAMES } from '../../core/games.js';
import { alphabetOf } from '../../core/language/alphabets.js';
import { toEntry } from '../../core/lists/to-entry.js';
import {
  BRACKET_USES,
  COLUMNS,
  DATE_ORDERS,
  DATE_USES,
  type ListColumn,
  type ReadList,
} from '../../core/lists/types.js';
import { toAttribute } from '../../core/settings.js';
import { UsageError } from '../command.js';
import { printable } from '../console.js';
import { choose, parseArguments } from './arguments.js';
import { describeSheet, type ListFile, readListFile } from './list-file.js';

function checkLanguage(lang?: string): string | undefined {
  try {
    alphabetOf(lang);
    return lang;
  } catch {
    throw new UsageError(`--lang must be a language tag such as fr or pt-BR, not "${lang}".`);
  }
}

const count = ({ length }: readonly unknown[], one: string, many: string): string =>
  `${length} ${length === 1 ? one : many}`;

const readColumns = (names?: string): ListColumn[] | undefined =>
  names?.split(',').map((name) => choose('columns', name.trim(), COLUMNS) ?? 'ignore');

function describeEntry({
  line,
  word,
  clue,
  date,
  remark,
  also,
  ...more
}: ReadList['entries'][number]): string {
  const details = Object.entries({ ...(also && { also: also.join(' / ') }), ...more });
  return [
    `${line}: ${date ? `${date}  ` : ''}${word}${remark ? ` (${remark})` : ''}${clue ? ` - ${clue}` : ''}`,
    ...details.map(([name, value]) => `[${name}: ${value}]`),
  ].join('  ');
}

function describe(list: ListFile): string {
  const { entries, problems, guesses = [] } = list;
  return [
    ...entries.map(describeEntry),
    ...describeSheet(list),
    ...guesses.map(({ option, message }) => `Guess: ${message} Change it with --${toAttribute(option)}.`),
    ...problems.map(({ line, message }) => `Problem on line ${line}: ${message}`),
    `${count(entries, 'entry', 'entries')}, ${count(problems, 'problem', 'problems')}.`,
  ]
    .map(printable)
    .join('\n');
}

/** `jordle check`: shows how a list is read. Resolves to the exit status. */
export async function check(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments({
    args,
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      lang: { type: 'string' },
      game: { type: 'string' },
      'date-order': { type: 'string' },
      sheet: { type: 'string' },
      separator: { type: 'string' },
      'row-separator': { type: 'string' },
      header: { type: 'string' },
      columns: { type: 'string' },
      dates: { type: 'string' },
      brackets: { type: 'string' },
      digraphs: { type: 'string' },
    },
  });
  if (positionals.length !== 1) throw new UsageError('Name one file to check.');
  const [path] = positionals;
  const lang = checkLanguage(values.lang);
  const game = choose('game', values.game, GAME_NAMES) ?? DEFAULT_GAME;
  const header = choose('header', values.header, ['yes', 'no']);
  const options = {
    rules: GAMES[game].list.rules,
    lang,
    digraphs: choose('digraphs', values.digraphs, ['on', 'off']) === 'on',
    separator: values.separator,
    rowSeparator: values['row-separator'],
    header: header && header === 'yes',
    columns: readColumns(values.columns),
    dates: choose('dates', values.dates, DATE_USES),
    brackets: choose('brackets', values.brackets, BRACKET_USES),
    dateOrder: choose('date-order', values['date-order'], DATE_ORDERS),
  };
  const list = await readListFile(path, options, values.sheet);
  const { entries, problems, guesses, sheet, sheets } = list;
  const parsed = { entries: entries.map(toEntry), problems, guesses, sheet, sheets };
  console.log(values.json ? JSON.stringify(parsed, null, 2) : describe(list));
  return list.problems.length ? 1 : 0;
}
