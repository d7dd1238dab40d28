import { checkFields } from '../core/codes/fields.js';
import { settingOf } from '../core/definition/form.js';
import type { ListRow } from '../core/definition/game-definition.js';
import { GAMES, type PuzzleSettings } from '../core/games.js';
import type { Entry } from '../core/lists/entry.js';
import { readList } from '../core/lists/read-list.js';
import { DATE_ORDERS, type ReadList } from '../core/lists/types.js';
import type { Draft } from './draft.js';
import { fieldsFor } from './fields.js';

export const pictureKey = (word: string): string => `word:${word.toLowerCase()}`;

/** The draft's list as the game will read it. No text is no problem: the game's own words are played. */
export function readDraftList({ text, game, settings }: Draft): ReadList {
  if (!text.trim()) return { entries: [], problems: [] };
  return readList(text, {
    rules: GAMES[game].list.rules,
    lang: settings.wordLang || settings.lang || 'en',
    dateOrder: DATE_ORDERS.find((order) => order === settings.dateOrder),
  });
}

export const withPicture = (entry: Entry, { pictures }: Draft): ListRow => ({
  ...entry,
  picture: pictures[pictureKey(entry.word)],
});

/**
 * The puzzle that a draft describes. Only settings that the form shows for it count.
 * @throws PuzzleCodeError if one of them is not valid.
 */
export function toPuzzle(draft: Draft, { entries }: ReadList): PuzzleSettings {
  const { game, settings, colors } = draft;
  const { list, maker } = GAMES[game];
  const values: Record<string, unknown> = {};
  for (const field of fieldsFor(draft, entries)) values[field.name] = settingOf(settings, field) || undefined;
  for (const name of maker.keptSettings) values[name] = settings[name] || undefined;
  values.series = settings.series || undefined;
  values.lang ??= 'en';
  values.skipWelcome = values.skipWelcome ? true : undefined;
  if (Object.keys(colors).length) values.colors = colors;
  if (entries.length)
    values[list.setting] = list.toSetting(entries.map((entry) => withPicture(entry, draft)));
  return checkFields({ ...values, game });
}
