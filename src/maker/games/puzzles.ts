// From a list to its puzzles.
import { checkFields } from '../../core/codes/fields.js';
import { checkCode, type PuzzleCode } from '../../core/codes/puzzle-set.js';
import { type Field, settingOf } from '../../core/definition/form.js';
import { DEFAULT_GAME, GAME_NAMES, type GameName, GAMES, type PuzzleSettings } from '../../core/games.js';
import { toRow } from '../../core/grids/definition.js';
import { toItem } from '../../core/lists/items.js';
import { t } from '../language/translate.js';
import type { List } from '../library/list.js';
import type { Checks } from '../words/checks.js';
import { hasDates } from '../words/days.js';
import { toShareLink } from './share-link.js';
import { menus } from './menus.js';
import { fieldsOf, valuesOf } from './settings.js';

export const hasWords = ({ rows }: List): boolean => rows.some(({ word }) => word?.trim());

/** With no words of its own, a list plays the built-in ones. */
export const canPlay = (list: List, checks: Checks, game: GameName): boolean =>
  !hasWords(list) || checks.entriesFor(game).length > 0;

/** Those that the teacher has ticked; until then, all that suit the list. A schedule suits one. */
export function gamesOf(list: List, checks: Checks): GameName[] {
  const playable = GAME_NAMES.filter((game) => canPlay(list, checks, game));
  if (list.games) return playable.filter((game) => list.games?.includes(game));
  if (!hasWords(list) || hasDates(list)) return playable.filter((game) => game === DEFAULT_GAME);
  const most = Math.max(...playable.map((game) => checks.entriesFor(game).length));
  return playable.filter((game) => 2 * checks.entriesFor(game).length >= most);
}

export function wordLangField(list: List): Field {
  const { languageName, ownLanguages, builtInLanguages } = menus();
  const field = { name: 'wordLang', label: t('wordLang') };
  const notChosen = t('notChosen', { language: languageName(list.settings.lang || 'en') });
  return hasWords(list)
    ? {
        ...field,
        options: [['', notChosen], ...ownLanguages],
        help: list.settings.wordLang ? undefined : t('chooseWordLang'),
      }
    : { ...field, options: builtInLanguages, isStrict: true };
}

/** What all of a list's games have. */
function sharedOf(list: List): Record<string, unknown> {
  const { settings, colors, name } = list;
  return {
    heading: name,
    lang: settings.lang || 'en',
    wordLang: settingOf(settings, wordLangField(list)),
    series: settings.series || undefined,
    theme: settings.theme,
    shareLink: toShareLink(settings.shareLink),
    logo: settings.logo,
    welcomeImage: settings.welcomeImage,
    handIn: settings.handIn ? true : undefined,
    skipWelcome: settings.skipWelcome ? true : undefined,
    colors: Object.keys(colors).length ? colors : undefined,
  };
}

/** Only settings that a game's form shows count. */
function ownOf(list: List, checks: Checks, game: GameName): Record<string, unknown> {
  const values = valuesOf(list, game);
  const shown = fieldsOf(list, game, checks.entriesFor(game)).map(
    (field) => [field.name, settingOf(values, field)] as const,
  );
  const kept = GAMES[game].maker.keptSettings.map((name) => [name, values[name]] as const);
  return { game, ...Object.fromEntries([...shown, ...kept].filter(([, value]) => value)) };
}

/** One game alone; `undefined` if no row plays in it. */
export function toPuzzle(list: List, checks: Checks, game: GameName): PuzzleSettings | undefined {
  const entries = checks.entriesFor(game);
  const { setting, toSetting } = GAMES[game].list;
  const words = entries.length ? toSetting(entries.map(toRow)) : undefined;
  return canPlay(list, checks, game)
    ? checkFields({ ...sharedOf(list), ...ownOf(list, checks, game), [setting]: words })
    : undefined;
}

/** What is handed out. Several games share the rows as they are written, and each takes what it can. */
export function toCode(list: List, checks: Checks, games: readonly GameName[]): PuzzleCode | undefined {
  if (games.length < 2) return games.length ? toPuzzle(list, checks, games[0]) : undefined;
  const dates = new Map(checks.entriesFor(DEFAULT_GAME).map(({ line, date }) => [line, date]));
  const words = checks
    .entriesFor('flashcards')
    .map((entry) => toItem({ ...entry, date: dates.get(entry.line) }));
  return checkCode({
    ...sharedOf(list),
    words: words.length ? words : undefined,
    games: games.map((game) => ownOf(list, checks, game)),
  });
}
