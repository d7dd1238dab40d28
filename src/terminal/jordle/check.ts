import { DEFAULT_GAME, GAME_NAMES, GAMES } from '../../core/games.js';
import { alphabetOf } from '../../core/language/alphabets.js';
import { parseWordList } from '../../core/lists/parse-word-list.js';
import { DATE_ORDERS, type ReadList } from '../../core/lists/types.js';
import { UsageError } from '../command.js';
import { printable } from '../console.js';
import { parseArguments } from './arguments.js';
import { readListBytes, readListFile } from './list-file.js';

function choose<Choice extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const chosen = choices.find((choice) => choice === value);
  if (chosen || value === undefined) return chosen;
  throw new UsageError(`--${flag} must be ${choices.join(' or ')}, not "${value}".`);
}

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

function describe({ entries, problems }: ReadList): string {
  return [
    ...entries.map(
      ({ line, word, clue, date }) => `${line}: ${date ? `${date}  ` : ''}${word}${clue ? ` - ${clue}` : ''}`,
    ),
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
    },
  });
  if (positionals.length !== 1) throw new UsageError('Name one file to check.');
  const [path] = positionals;
  const lang = checkLanguage(values.lang);
  const game = choose('game', values.game, GAME_NAMES) ?? DEFAULT_GAME;
  const dateOrder = choose('date-order', values['date-order'], DATE_ORDERS);
  if (values.json) {
    const parsed = parseWordList(await readListBytes(path), { lang, game, dateOrder });
    console.log(JSON.stringify(parsed, null, 2));
    return parsed.problems.length ? 1 : 0;
  }
  const list = await readListFile(path, { rules: GAMES[game].list.rules, lang, dateOrder });
  console.log(describe(list));
  return list.problems.length ? 1 : 0;
}
