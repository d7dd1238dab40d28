import { isObject } from '../checks.js';
import { GAME_NAMES, GAMES, isGameName, type PuzzleSettings } from '../games.js';
import type { Setting } from '../settings.js';
import { COMMON_SETTINGS } from './common.js';
import { PuzzleCodeError } from './error.js';
import { EXTRA_CHECKS, FLAG_CHECK, isOwnPicture } from './extras.js';

export type { PuzzleSettings };

export const MAX_TEXT = 200;

const COMMON_CHECKS: Partial<Record<string, Setting<unknown>>> = {
  ...EXTRA_CHECKS,
  skipWelcome: FLAG_CHECK,
  handIn: FLAG_CHECK,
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
  for (const name of [...COMMON_SETTINGS, ...code.settings, ...Object.keys(EXTRA_CHECKS)]) {
    const stricter = code.stricter[name] ?? COMMON_CHECKS[name];
    const { read, expects } = stricter ?? schema[name];
    const value = fields[name] ?? undefined;
    if (value === undefined || (value === '' && !stricter)) continue;
    if (name !== list.setting && typeof value === 'string' && value.length > MAX_TEXT)
      refuse(name, `at most ${MAX_TEXT} characters`);
    settings[name] = read(value) ?? refuse(name, expects);
  }
  const { logo, welcomeImage } = fields;
  if (isOwnPicture(logo)) settings.logo = logo;
  if (isOwnPicture(welcomeImage) || welcomeImage === 'none') settings.welcomeImage = welcomeImage;
  return { game, ...settings };
}
