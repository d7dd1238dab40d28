// A list's settings, as each game's form sees them.
import { type Field, type Form, type FormValues, settingOf } from '../../core/definition/form.js';
import { type GameName, GAMES } from '../../core/games.js';
import type { Entry } from '../../core/lists/entry.js';
import { t } from '../language/translate.js';
import type { List } from '../library/list.js';
import { menus } from './menus.js';

/** One value holds for all of a list's games. */
const SHARED = [
  'series',
  'lang',
  'wordLang',
  'accents',
  'digraphs',
  'theme',
  'skipWelcome',
  'handIn',
  'dateOrder',
  'shareLink',
  'logo',
  'welcomeImage',
];

/** What a game's setting is kept under. */
export const keyOf = (game: GameName, name: string): string =>
  SHARED.includes(name) ? name : `${game}.${name}`;

export function valuesOf({ settings }: List, game: GameName): FormValues {
  const own = Object.entries(settings).map(([key, value]) => [key.replace(`${game}.`, ''), value] as const);
  return Object.fromEntries(own.filter(([name]) => !name.includes('.')));
}

/** Takes in one game's settings. Its heading becomes the list's name. */
export function withGameSettings(
  list: List,
  game: GameName,
  { heading = list.name, ...values }: FormValues,
): List {
  const own = Object.entries(values).map(([name, value]) => [keyOf(game, name), value] as const);
  return { ...list, name: heading, settings: { ...list.settings, ...Object.fromEntries(own) } };
}

/** The rules that can be set for a game, with this list. */
export function fieldsOf(list: List, game: GameName, entries: readonly Entry[]): Field[] {
  const form: Form = { values: valuesOf(list, game), entries, menus: menus(), t };
  return GAMES[game].maker.fields(form).filter((field) => field !== false);
}

/** Whether a game plays one row of the list a day. */
export function isDaily(list: List, game: GameName, entries: readonly Entry[]): boolean {
  const { daily } = GAMES[game].maker;
  const mode = daily && fieldsOf(list, game, entries).find(({ name }) => name === 'mode');
  return mode !== undefined && settingOf(valuesOf(list, game), mode) === daily?.mode;
}
