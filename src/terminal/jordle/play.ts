import { dateAt } from '../../core/calendar.js';
import { builtInDays, ownDays } from '../../core/jordle/days.js';
import { DEFAULT_WORD_LENGTH } from '../../core/jordle/limits.js';
import { keepLength, spellSource } from '../../core/jordle/word-source.js';
import { builtInWordSource, dealRandom, type Puzzle, type WordSource } from '../../core/jordle/puzzle.js';
import { jordleSchema } from '../../core/jordle/settings.js';
import { boardDays } from '../../core/jordle/variants/board-days.js';
import { randomBoards } from '../../core/jordle/variants/board-modes.js';
import { describeShortage, findShortage } from '../../core/jordle/variants/shortage.js';
import { alphabetFor, alphabetOf } from '../../core/language/alphabets.js';
import { fitKeyboard } from '../../core/language/fit-keyboard.js';
import type { Spelling } from '../../core/language/spelling.js';
import type { WordList } from '../../core/words/word-list.js';
import { UsageError } from '../command.js';
import { parseArguments, readFlag } from './arguments.js';
import { acceptListFile, readListFile } from './list-file.js';
import { playAdversary, playBoards, type VariantOptions } from './variants.js';
import { Wordle, type WordleOptions } from './wordle.js';

const OPTIONS = {
  answer: { type: 'string' },
  practice: { type: 'string' },
  seed: { type: 'string' },
  repeats: { type: 'string', default: 'simple' },
  words: { type: 'string' },
  sheet: { type: 'string' },
  lang: { type: 'string' },
  digraphs: { type: 'string' },
  accents: { type: 'string' },
  daily: { type: 'boolean' },
  date: { type: 'string' },
  'time-zone': { type: 'string' },
  'start-date': { type: 'string' },
  boards: { type: 'string' },
  adversary: { type: 'boolean' },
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
  readFlag('digraphs', values.digraphs, jordleSchema.digraphs);
  readFlag('accents', values.accents, jordleSchema.accents);
  readFlag('lang', values.lang, jordleSchema.wordLang);
  for (const [name, setting] of [
    ['date', 'date'],
    ['time-zone', 'timeZone'],
    ['start-date', 'startDate'],
  ] as const) {
    if (readFlag(name, values[name], jordleSchema[setting]) && !values.daily)
      throw new UsageError(`--${name} goes with --daily.`);
  }
  const [first, second] = ['answer', 'practice', 'words', 'daily', 'seed'].filter((name) => name in values);
  if (second && (first === 'answer' || first === 'practice')) {
    throw new UsageError(`--${first} and --${second} both choose the word. Use one of them.`);
  }
  const hasBoards = (readFlag('boards', values.boards, jordleSchema.boards) ?? 1) > 1;
  if (hasBoards && values.adversary) throw new UsageError('--adversary plays one board. Leave out --boards.');
  if (hasBoards && (first === 'answer' || first === 'practice'))
    throw new UsageError(`--${first} gives one word, and --boards needs several. Use --words or --seed.`);
  const chooser = ['answer', 'practice', 'daily'].find((name) => name in values);
  if (values.adversary && chooser)
    throw new UsageError(`--adversary chooses no word. Leave out --${chooser}.`);
  if (values.lang && values.practice !== undefined)
    throw new UsageError('--practice plays English words only.');
  if (values.sheet !== undefined && !values.words) throw new UsageError('--sheet goes with --words.');
  return values;
}

function readSpelling({ digraphs, accents, words, answer }: Values): Spelling {
  const tiles = jordleSchema.digraphs.read(digraphs) ?? 'auto';
  const isBuiltIn = (words ?? answer) === undefined;
  return {
    digraphs: tiles === 'auto' ? isBuiltIn : tiles === 'on',
    accents: jordleSchema.accents.read(accents),
  };
}

function loadBuiltIn(lang: string): Promise<WordList> {
  return import(`../../words/generated/${lang}-${DEFAULT_WORD_LENGTH}.js`).then(
    ({ default: unpack }: { default: () => WordList }) => unpack(),
    () => {
      throw new UsageError(`There are no built-in words for --lang ${lang}. Add --words or --answer.`);
    },
  );
}

async function loadWordSource(
  { words, answer, lang, sheet }: Values,
  spelling: Spelling,
): Promise<WordSource> {
  if (words === undefined && answer === undefined) {
    const alphabet = alphabetOf(lang);
    return builtInWordSource(
      keepLength(await loadBuiltIn(alphabet.lang), DEFAULT_WORD_LENGTH, spelling),
      alphabet,
    );
  }
  const entries =
    words === undefined
      ? [{ word: answer ?? '' }]
      : acceptListFile(words, await readListFile(words, { lang, digraphs: spelling.digraphs }, sheet));
  return {
    entries,
    alphabet: alphabetFor(
      entries.map(({ word }) => word),
      lang,
    ),
  };
}

function dealDaily(source: WordSource, values: Values, boards = 1): Puzzle {
  const date = values.date ?? dateAt(Date.now(), values['time-zone']);
  const settings = { startDate: values['start-date'], seed: values.seed };
  const days = source.builtIn ? builtInDays(source, settings) : ownDays(source, settings);
  const puzzle = (boards > 1 ? boardDays(days, source, boards, values.seed) : days).series.on(date);
  if (!puzzle) throw new Error(`There is no puzzle for ${date}.`);
  console.log(puzzle.number ? `Jordle #${puzzle.number}, ${date}` : `Jordle, ${date}`);
  return puzzle;
}

async function playOneWord(source: WordSource, values: Values, options: WordleOptions): Promise<void> {
  const entry = values.daily
    ? dealDaily(source, values)
    : dealRandom(source, values.seed, `${Math.random()}`);
  const { word, clue } = entry;
  const alphabet = fitKeyboard(
    source.alphabet,
    source.entries.map(({ word }) => word),
  )(word);
  await new Wordle(undefined, { ...options, answer: word, clue, entry, alphabet }).play();
}

function playVariant(
  source: WordSource,
  boards: number,
  values: Values,
  options: VariantOptions,
): Promise<void> {
  const { adversary, seed } = values;
  const shortage = describeShortage(
    findShortage(source, { boards, adversary, mode: values.daily ? 'daily' : 'random' }),
  );
  if (shortage) console.error(shortage);
  if (adversary) return playAdversary(source, seed, options);
  const mode = randomBoards(source, boards, seed, `${Math.random()}`);
  const daily = values.daily && dealDaily(source, values, boards);
  return playBoards(source, daily ? { ...mode, first: () => daily } : mode, boards, options);
}

/** `jordle play`. */
export async function play(args: string[], signal: AbortSignal): Promise<number> {
  const values = readOptions(args);
  const spelling = readSpelling(values);
  const options = { ...spelling, repeats: values.repeats as 'simple' | 'counted', signal };
  if (values.practice !== undefined) {
    await new Wordle(Number(values.practice), { ...options, practice: true }).play();
    return 0;
  }
  const source = await loadWordSource(values, spelling);
  const boards = jordleSchema.boards.read(values.boards) ?? 1;
  if (boards > 1 || values.adversary)
    await playVariant(spellSource(source, spelling), boards, values, options);
  else await playOneWord(source, values, options);
  return 0;
}
