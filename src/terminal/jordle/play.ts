import { dateAt } from '../../core/calendar.js';
import { createSeries } from '../../core/jordle/daily.js';
import { ownWordSource } from '../../core/jordle/word-source.js';
import { builtInWordSource, dealRandom, type WordSource } from '../../core/jordle/puzzle.js';
import type { Entry } from '../../core/lists/entry.js';
import { jordleSchema } from '../../core/jordle/settings.js';
import { english } from '../../core/language/alphabet.js';
import { toAttribute } from '../../core/settings.js';
import englishWords from '../../words/generated/en-5.js';
import { UsageError } from '../command.js';
import { printable } from '../console.js';
import { parseArguments } from './arguments.js';
import { readListFile } from './list-file.js';
import { Wordle } from './wordle.js';

const OPTIONS = {
  answer: { type: 'string' },
  practice: { type: 'string' },
  seed: { type: 'string' },
  repeats: { type: 'string', default: 'simple' },
  words: { type: 'string' },
  lang: { type: 'string' },
  daily: { type: 'boolean' },
  date: { type: 'string' },
  'time-zone': { type: 'string' },
  'start-date': { type: 'string' },
} as const;

type Values = ReturnType<typeof parseArguments<{ options: typeof OPTIONS }>>['values'];

function readOptions(args: string[]): Values {
  // Node's parser would take a negative index for a flag.
  const joined = args.join('\0').replace(/--practice\0(?=-\d)/, '--practice=');
  const { values } = parseArguments({ args: joined ? joined.split('\0') : [], options: OPTIONS });
  const refuse = (name: keyof Values, expects?: string): never => {
    throw new UsageError(`--${name} needs ${expects}, not "${values[name]}".`);
  };
  if (values.seed?.trim() === '') refuse('seed', 'some text');
  if (!/^(simple|counted)$/.test(values.repeats)) refuse('repeats', 'simple or counted');
  if (!/^-?\d+$/.test(values.practice ?? '0')) refuse('practice', 'a whole number');
  for (const setting of ['wordLang', 'date', 'timeZone', 'startDate'] as const) {
    const name = (setting === 'wordLang' ? 'lang' : toAttribute(setting)) as keyof Values;
    if (name in values && !jordleSchema[setting].read(values[name]))
      refuse(name, jordleSchema[setting].expects);
    if (name in values && name !== 'lang' && !values.daily)
      throw new UsageError(`--${name} goes with --daily.`);
  }
  const [first, second] = ['answer', 'practice', 'words', 'daily', 'seed'].filter((name) => name in values);
  if (second && (first === 'answer' || first === 'practice')) {
    throw new UsageError(`--${first} and --${second} both choose the word. Use one of them.`);
  }
  if (values.lang && !values.words && !values.answer)
    throw new UsageError('--lang goes with --words or --answer.');
  return values;
}

async function readOwnWords(file: string, lang?: string): Promise<Entry[]> {
  const { entries, problems } = await readListFile(file, { lang });
  for (const { line, message } of problems) console.error(printable(`${file}, line ${line}: ${message}`));
  if (!entries.length) throw new Error(`${file} has no word that can be played.`);
  return entries;
}

async function loadWordSource({ words, answer, lang }: Values): Promise<WordSource> {
  if (words === undefined && answer === undefined) return builtInWordSource(englishWords(), english);
  const entries = words === undefined ? [{ word: answer ?? '' }] : await readOwnWords(words, lang);
  return ownWordSource(entries, lang);
}

function dealDaily(source: WordSource, values: Values): Entry {
  const date = values.date ?? dateAt(Date.now(), values['time-zone']);
  const puzzle = createSeries(source, { startDate: values['start-date'], seed: values.seed }).on(date);
  if (!puzzle) throw new Error(`There is no puzzle for ${date}.`);
  console.log(puzzle.number ? `Jordle #${puzzle.number}, ${date}` : `Jordle, ${date}`);
  return puzzle;
}

/** `jordle play`. */
export async function play(args: string[], signal: AbortSignal): Promise<number> {
  const values = readOptions(args);
  const options = { repeats: values.repeats as 'simple' | 'counted', signal };
  if (values.practice !== undefined) {
    await new Wordle(Number(values.practice), { ...options, practice: true }).play();
    return 0;
  }
  const source = await loadWordSource(values);
  const { word, clue } = values.daily
    ? dealDaily(source, values)
    : dealRandom(source, values.seed, `${Math.random()}`);
  await new Wordle(undefined, {
    ...options,
    answer: word,
    clue,
    alphabet: source.fit?.(word) ?? source.alphabet,
  }).play();
  return 0;
}
