import { isFlag, isObject } from '../checks.js';
import { COLOR_NAMES, isColor } from '../colors.js';
import { GAME_NAMES, GAMES, isGameName, type PuzzleSettings } from '../games.js';
import { languageTag, type Setting, text } from '../settings.js';
import { checked, COMMON_SETTINGS } from './common.js';
import { PuzzleCodeError } from './error.js';

export type { PuzzleSettings };

const MAX_TEXT = 200;

const COMMON_CHECKS: Partial<Record<string, Setting<unknown>>> = {
  skipWelcome: checked(isFlag, 'true or false'),
  handIn: checked(isFlag, 'true or false'),
  lang: languageTag,
  series: text(),
  colors: checked(
    (value) =>
      isObject(value) &&
      Object.entries(value).every(
        ([name, color]) => COLOR_NAMES.some((known) => known === name) && isColor(color),
      ),
    `colours such as #0b7a6b, named ${COLOR_NAMES.join(', ')}`,
  ),
};

export function refuse(name: string, expects?: string): never {
  throw new PuzzleCodeError('invalid', `The puzzle's ${name} is not valid. Expected: ${expects}.`);
}

/** Keeps the fields that a code may carry, and refuses any of them that is not valid. */
export function checkFields(given: unknown): PuzzleSettings {
  const fields = isObject(given) ? given : {};
  const { game } = fields;
  if (!isGameName(game)) refuse('game', GAME_NAMES.join(', '));
  const { schema, code, list } = GAMES[game];
  const settings: Record<string, unknown> = {};
  for (const name of [...COMMON_SETTINGS, ...code.settings, 'lang', 'colors', 'series']) {
    const stricter = code.stricter[name] ?? COMMON_CHECKS[name];
    const { read, expects } = stricter ?? schema[name].beside?.(fields) ?? schema[name];
    const value = fields[name] ?? undefined;
    if (value === undefined || (value === '' && !stricter)) continue;
    if (name !== list.setting && typeof value === 'string' && value.length > MAX_TEXT)
      refuse(name, `at most ${MAX_TEXT} characters`);
    settings[name] = read(value) ?? refuse(name, expects);
  }
  return { game, ...settings };
}
