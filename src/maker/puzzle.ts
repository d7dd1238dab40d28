import { checkFields, type PuzzleSettings } from '../core/codes/fields.js';
import type { Pair } from '../core/concentration/faces.js';
import { readPairs } from '../core/concentration/own-pairs.js';
import type { Entry } from '../core/lists/entry.js';
import { readList, type ReadList } from '../core/lists/read-list.js';
import type { DateOrder } from '../core/lists/types.js';
import type { Draft } from './draft.js';
import { fieldsFor, settingOf } from './fields.js';

export const pictureKey = (word: string): string => `word:${word.toLowerCase()}`;

/** The draft's list as the game will read it. No text is no problem: the game's own words are played. */
export function readDraftList({ text, game, settings }: Draft): ReadList {
  if (!text.trim()) return { entries: [], problems: [] };
  const lang = settings.wordLang || settings.lang || 'en';
  return readList(text, {
    game,
    lang,
    dateOrder: (settings.dateOrder || undefined) as DateOrder | undefined,
  });
}

/** A row's two cards. An added picture takes the clue's place, and the clue becomes its description. */
export function toPair({ word, clue }: Entry, { pictures }: Draft): Pair | undefined {
  const [pair] = readPairs([{ word, clue }]).entries as (Pair | undefined)[];
  const image = pictures[pictureKey(word)];
  return pair && image ? [pair[0], { image, alt: clue ?? word }] : pair;
}

/**
 * The puzzle that a draft describes. Only settings that the form shows for it count.
 * @throws PuzzleCodeError if one of them is not valid.
 */
export function toPuzzle(draft: Draft, { entries }: ReadList): PuzzleSettings {
  const { game, settings, colors } = draft;
  const values: Record<string, unknown> = {};
  for (const field of fieldsFor(draft, entries)) values[field.name] = settingOf(draft, field) || undefined;
  // An opened code may hold settings that the form has no control for.
  for (const name of ['date', 'keyboard', 'missSeconds']) values[name] = settings[name] || undefined;
  values.lang ??= 'en';
  values.skipWelcome = values.skipWelcome ? true : undefined;
  if (Object.keys(colors).length) values.colors = colors;

  if (entries.length && game === 'concentration')
    values.pairs = entries.map((entry) => toPair(entry, draft)).filter(Boolean);
  if (entries.length && game === 'jordle') {
    values.words = entries.map(({ word, clue, date }) => (clue || date ? { word, clue, date } : word));
  }
  return checkFields({ ...values, game });
}
