import { checkFields } from '../core/codes/fields.js';
import { settingOf } from '../core/definition/form.js';
import type { ListRow } from '../core/definition/game-definition.js';
import { GAMES, type PuzzleSettings } from '../core/games.js';
import type { Entry } from '../core/lists/entry.js';
import { readList } from '../core/lists/read-list.js';
import type { ReadList } from '../core/lists/types.js';
import type { Draft } from './draft.js';
import { fieldsFor } from './fields.js';
import { readOptionsOf } from './list-layout.js';

export const pictureKey = (word: string): string => `word:${word.toLowerCase()}`;

/** The draft's list as the game will read it. No text is no problem: the game's own words are played. */
export const readDraftList = (draft: Draft): ReadList =>
  draft.text.trim() ? readList(draft.text, readOptionsOf(draft)) : { entries: [], problems: [] };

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
