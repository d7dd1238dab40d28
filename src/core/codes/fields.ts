import { type Check, isFlag, isObject, isText, listOf } from '../checks.js';
import { COLOR_NAMES, type Colors, isColor } from '../colors.js';
import { isSafeImageUrl } from '../concentration/own-pairs.js';
import { concentrationSchema, type ConcentrationSettings } from '../concentration/settings.js';
import { jordleSchema, type JordleSettings } from '../jordle/settings.js';
import { languageTag, type Setting } from '../settings.js';
import { PuzzleCodeError } from './error.js';

// A code comes from a stranger, so it carries only what is named here. Left out, because they reach beyond
// the game: src, puzzle, storage, storageKey, store, shareUrl, keyScope and messages.
const COMMON = ['seed', 'heading', 'skipWelcome', 'theme'] as const;
const JORDLE = [
  ...COMMON,
  'mode',
  'answer',
  'words',
  'wordLength',
  'maxGuesses',
  'wordLang',
  'dictionary',
  'difficulty',
  'date',
  'timeZone',
  'startDate',
  'fallback',
  'hints',
  'keyboard',
] as const;
const CONCENTRATION = [...COMMON, 'size', 'previewSeconds', 'missSeconds', 'pairs', 'players'] as const;

interface Look {
  /** The interface language. */
  readonly lang?: string;
  readonly colors?: Colors;
}

export type JordlePuzzle = { readonly game: 'jordle' } & Look &
  Partial<Pick<JordleSettings, (typeof JORDLE)[number]>>;
export type ConcentrationPuzzle = { readonly game: 'concentration' } & Look &
  Partial<Pick<ConcentrationSettings, (typeof CONCENTRATION)[number]>>;

/** What a puzzle code holds: the game, its look, and properties of its element. */
export type PuzzleSettings = JordlePuzzle | ConcentrationPuzzle;

const MAX_TEXT = 200;

const hasOnlyText = (value: unknown, needed: string, ...others: string[]): value is Record<string, string> =>
  isObject(value) &&
  isText(value[needed]) &&
  Object.entries(value).every(
    ([key, item]) => item === undefined || ([needed, ...others].includes(key) && isText(item)),
  );
const isEntry: Check = (value) => isText(value) || hasOnlyText(value, 'word', 'clue', 'date');
const isFace: Check = (value) =>
  isText(value) || (hasOnlyText(value, 'image', 'alt') && isSafeImageUrl(value.image));
const isPair: Check = (value) =>
  Array.isArray(value) ? value.length === 2 && value.every(isFace) : isEntry(value);

const shape = (check: Check, expects: string): Setting<unknown> => ({
  initial: undefined,
  expects,
  read: (given) => (check(given) ? given : undefined),
});
const list = (isItem: Check, expects: string): Setting<unknown> =>
  shape((value) => isText(value) || listOf(isItem)(value), expects);

/** The elements take lists on trust and report on them later; a code's must at least have the right shape. */
const STRICTER: Partial<Record<string, Setting<unknown>>> = {
  answer: shape(isText, 'text'),
  words: list(isEntry, 'text, or an array of words or { word, clue, date }'),
  pairs: list(isPair, 'text, or an array of [face, face] whose pictures are http(s), relative or data:image'),
  skipWelcome: shape(isFlag, 'true or false'),
  lang: languageTag,
  colors: shape(
    (value) =>
      isObject(value) &&
      Object.entries(value).every(
        ([name, color]) => COLOR_NAMES.some((known) => known === name) && isColor(color),
      ),
    `colours such as #0b7a6b, named ${COLOR_NAMES.join(', ')}`,
  ),
};

/** Keeps the fields that a code may carry, and refuses any of them that is not valid. */
export function checkFields(given: unknown): PuzzleSettings {
  const refuse = (name: string, expects?: string): never => {
    throw new PuzzleCodeError('invalid', `The puzzle's ${name} is not valid. Expected: ${expects}.`);
  };
  const fields = isObject(given) ? given : {};
  const { game } = fields;
  if (game !== 'jordle' && game !== 'concentration') refuse('game', 'jordle, concentration');
  const schema: Record<string, Setting<unknown>> = game === 'jordle' ? jordleSchema : concentrationSchema;
  const settings: Record<string, unknown> = { game };
  for (const name of [...(game === 'jordle' ? JORDLE : CONCENTRATION), 'lang', 'colors']) {
    const { read, expects } = STRICTER[name] ?? schema[name];
    const isList = name === 'words' || name === 'pairs';
    const value = fields[name] ?? undefined;
    if (value === undefined || (value === '' && !STRICTER[name])) continue;
    if (!isList && typeof value === 'string' && value.length > MAX_TEXT)
      refuse(name, `at most ${MAX_TEXT} characters`);
    settings[name] = read(value) ?? refuse(name, expects);
  }
  return settings as unknown as PuzzleSettings;
}
