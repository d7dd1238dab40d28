// What a pupil hands in, as a code. It is a stored format, and no proof: anyone can make one.
import { type Check, isCount, isFlag, isText, listOf, oneOf, optional, shaped } from '../checks.js';
import { type CodeKind, seal, unseal } from '../codes/envelope.js';
import { PuzzleCodeError } from '../codes/error.js';
import { findResultCodes } from '../codes/find-code.js';
import { MAX_MEGABYTES } from '../lists/limits.js';
import type { Result } from './result.js';

export const MAX_NAME_LENGTH = 60;

export interface HandIn {
  readonly name: string;
  /** The first game's. */
  readonly result: Result;
  /** Every game's, where there are several. */
  readonly results?: readonly Result[];
  /** When it was made, in milliseconds since 1970, by the pupil's clock. */
  readonly at: number;
  /** The language of the words. */
  readonly wordLang?: string;
}

export type GivenHandIn = Pick<HandIn, 'name' | 'wordLang'> &
  Partial<Pick<HandIn, 'at'>> &
  (Pick<HandIn, 'result' | 'results'> | Required<Pick<HandIn, 'results'>>);

export const resultsIn = ({ result, results = [result] }: HandIn): readonly Result[] => results;

const FAULTS = {
  'too-big': `The result is too big: the limit is ${MAX_MEGABYTES} MB.`,
  damaged: 'The result is cut off or damaged. Ask for the whole link again.',
  newer: 'The result was made by a newer version of Jordle.',
  invalid: `That is no result. It needs a name of 1 to ${MAX_NAME_LENGTH} characters, and a game’s result.`,
};

function fail(reason: keyof typeof FAULTS): never {
  throw new PuzzleCodeError(reason, FAULTS[reason]);
}

const RESULT: CodeKind = { letter: 'r', version: 1, fail };

/** The latest that a `Date` can be. */
const LAST_MOMENT = 8.64e15;

const hasShapeOfResult: Check = shaped({
  game: oneOf('jordle', 'concentration', 'crossword', 'word-search', 'flashcards'),
  heading: isText,
  completed: isFlag,
  ...{ score: isCount, total: isCount, milliseconds: isCount },
  items: listOf(
    shaped({
      ...{ word: isText, clue: optional(isText), correct: isFlag },
      ...{ attempts: isCount, hints: isCount, wrong: listOf(isText) },
    }),
  ),
});
const isShaped = (value: unknown): value is Result => hasShapeOfResult(value);
export const isResult = (value: unknown): value is Result => isShaped(value) && value.score <= value.total;

function check(name: unknown, at: unknown, wordLang: unknown, results: unknown): HandIn {
  const isValid =
    typeof name === 'string' &&
    name.trim() !== '' &&
    [...name].length <= MAX_NAME_LENGTH &&
    typeof at === 'number' &&
    isCount(at) &&
    at <= LAST_MOMENT &&
    Array.isArray(results) &&
    results.length > 0 &&
    results.every(isResult);
  if (!isValid) fail('invalid');
  return {
    ...{ name, result: results[0], at },
    ...(results.length > 1 && { results }),
    ...(typeof wordLang === 'string' && /^[a-z]{2,3}(-\w{2,8})*$/i.test(wordLang) && { wordLang }),
  };
}

/** In columns, which pack far smaller than rows with names. */
const toColumns = ({ game, heading, completed, score, total, milliseconds, items }: Result): unknown[] => [
  ...[game, heading, completed, score, total, milliseconds],
  items.map(({ word }) => word),
  items.map(({ clue }) => clue ?? 0),
  items.map(({ correct, attempts, hints, wrong }) => [Number(correct), attempts, hints, ...wrong]),
];

const toArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : fail('invalid'));

function fromColumns(columns: unknown): unknown {
  const [game, heading, completed, score, total, milliseconds, words, clues, marks] = toArray(columns);
  const items = toArray(words).map((word, place) => {
    const clue = toArray(clues)[place];
    const [correct, attempts, hints, ...wrong] = toArray(toArray(marks)[place]);
    return { word, ...(clue !== 0 && { clue }), correct: correct === 1, attempts, hints, wrong };
  });
  return { game, heading, completed, score, total, milliseconds, items };
}

/** Packs a pupil's name and their `result`, or several `results`, into a URL-safe code. Rejects with `PuzzleCodeError`. */
export async function encodeResult(given: GivenHandIn): Promise<string> {
  const all = given.results ?? ('result' in given ? [given.result] : []);
  const handIn = check(given.name, given.at ?? Date.now(), given.wordLang, all);
  return seal(RESULT, [handIn.name, handIn.at, handIn.wordLang ?? 0, resultsIn(handIn).map(toColumns)]);
}

/** Opens the first result code in a text, such as a link or a mail. Rejects with `PuzzleCodeError`. */
export async function decodeResult(text: string): Promise<HandIn> {
  const found = findResultCodes(String(text));
  const { code } = found.find(({ isWhole }) => isWhole) ?? fail('damaged');
  const [name, at, wordLang, results] = toArray(await unseal(RESULT, code));
  return check(name, at, wordLang, toArray(results).map(fromColumns));
}
