import { dateAt } from '../../core/calendar.js';
import { findCode } from '../../core/codes/find-code.js';
import { decodePuzzle, encodePuzzle } from '../../core/codes/puzzle-code.js';
import { puzzleFor } from '../../core/codes/puzzle-set.js';
import type { JordlePuzzle } from '../../core/jordle/code.js';
import { holdBack } from '../../core/jordle/embargo.js';
import { jordleSchema } from '../../core/jordle/settings.js';
import { decodeText } from '../../core/lists/decode.js';
import { readEntries } from '../../core/lists/entries.js';
import type { Entry } from '../../core/lists/entry.js';
import { fromItem } from '../../core/lists/items.js';
import { readList } from '../../core/lists/read-list.js';
import { DATE_ORDERS } from '../../core/lists/types.js';
import { UsageError } from '../command.js';
import { choose, parseArguments, readFlag } from './arguments.js';
import { acceptListFile, readBytes, readListBytes } from './list-file.js';

const OPTIONS = {
  through: { type: 'string' },
  'time-zone': { type: 'string' },
  'start-date': { type: 'string' },
  lang: { type: 'string' },
  'date-order': { type: 'string' },
  sheet: { type: 'string' },
} as const;

type Values = ReturnType<typeof parseArguments<{ options: typeof OPTIONS }>>['values'];

interface Daily {
  readonly puzzle: JordlePuzzle;
  readonly entries: readonly Entry[];
}

async function readCode(file: string, code: string): Promise<Daily> {
  const puzzle = puzzleFor(await decodePuzzle(code), 'jordle');
  if (puzzle?.game !== 'jordle' || puzzle.mode !== 'daily' || !puzzle.words || puzzle.answer)
    throw new Error(`${file} holds a puzzle that is no daily with its own words.`);
  if (puzzle.embargo) throw new Error(`${file} has been published already. Give the file with every day.`);
  const { words, wordLang, lang, digraphs } = puzzle;
  const options = { lang: wordLang ?? lang, digraphs: digraphs === 'on' };
  const list =
    typeof words === 'string' ? readList(words, options) : readEntries(words.map(fromItem), options);
  return { puzzle, entries: acceptListFile(file, list) };
}

/** The maker's code, with its settings, or else a list. */
async function readDaily(file: string, values: Values): Promise<Daily> {
  const lang = readFlag('lang', values.lang, jordleSchema.wordLang);
  const dateOrder = choose('date-order', values['date-order'], DATE_ORDERS);
  const bytes = await readBytes(file);
  const list = await readListBytes(bytes, { lang, dateOrder }, values.sheet);
  // A schedule's links may lead to other puzzles.
  const code = list.entries.some(({ date }) => date) ? undefined : findCode(decodeText(bytes));
  if (code) return readCode(file, code);
  return { puzzle: { mode: 'daily', wordLang: lang }, entries: acceptListFile(file, list) };
}

/** `jordle publish`: prints a daily's code without the days to come. */
export async function publish(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments({ args, allowPositionals: true, options: OPTIONS });
  if (positionals.length !== 1) throw new UsageError('Name one file to publish.');
  const [file] = positionals;
  const givenDay = readFlag('through', values.through, jordleSchema.date);
  const givenZone = readFlag('time-zone', values['time-zone'], jordleSchema.timeZone);
  const givenStart = readFlag('start-date', values['start-date'], jordleSchema.startDate);
  const { puzzle, entries } = await readDaily(file, values);
  // Readers' day has to turn when the job's does, or some would be ahead of it.
  const timeZone =
    givenZone ?? puzzle.timeZone ?? (givenDay ? undefined : Intl.DateTimeFormat().resolvedOptions().timeZone);
  const through = givenDay ?? dateAt(Date.now(), timeZone);
  const held = holdBack(entries, givenStart ?? puzzle.startDate, through);
  if (!held.embargo?.nextIn) console.error(`${file} has no word after ${through}.`);
  console.log(await encodePuzzle({ ...puzzle, ...held, game: 'jordle', timeZone, date: undefined }));
  return 0;
}
