// A code may offer several games on one list. docs/links.md describes its fields.
import { isObject } from '../checks.js';
import { definitionOf, type GameName, GAMES, isGameName, type PuzzleSettings } from '../games.js';
import { type GridPuzzle, toRow } from '../grids/definition.js';
import type { Entry } from '../lists/entry.js';
import { fromItem } from '../lists/items.js';
import { isSafeImageUrl } from '../lists/pictures.js';
import { checkFields, refuse } from './fields.js';

/** What the games of a set have in common. Its list is `words`, for every game. */
const SHARED = [
  'words',
  'wordLang',
  'accents',
  'digraphs',
  'seed',
  'heading',
  'skipWelcome',
  'theme',
  'handIn',
  'lang',
  'colors',
  'series',
  'shareLink',
  'logo',
  'welcomeImage',
] as const;

type Shared = Pick<GridPuzzle, (typeof SHARED)[number]>;

/** Each game is its name, or its name with settings of its own. */
export interface GivenSet extends Shared {
  readonly games: readonly (GameName | PuzzleSettings)[];
}

/** What a code holds. In a set, `game` is the first of `games`. */
export type PuzzleCode = PuzzleSettings & { readonly games?: readonly PuzzleSettings[] };

const pickShared = (fields: object): Record<string, unknown> =>
  Object.fromEntries(
    SHARED.filter((name) => name in fields).map((name) => [name, Reflect.get(fields, name)]),
  );

/** As `checkFields`, for one game or a set. */
export function checkCode(given: unknown): PuzzleCode {
  if (!isObject(given) || given.games === undefined) return checkFields(given);
  const items: unknown[] = Array.isArray(given.games) ? given.games : [];
  const common = pickShared(given);
  const others = Object.fromEntries(Object.entries(given).filter(([name]) => !Object.hasOwn(common, name)));
  const games = items.map((item) => {
    const own = isObject(item) ? item : { game: item };
    // Settings beside `game` are that game's.
    const settings = { ...(own.game === given.game && others), ...own };
    return checkFields(
      isGameName(own.game) ? { ...settings, [GAMES[own.game].list.setting]: undefined } : own,
    );
  });
  if (!games.length || new Set(games.map(({ game }) => game)).size < games.length)
    refuse('games', 'a list of different games');
  // The crossword takes every shared setting.
  const shared = pickShared(checkFields({ ...common, game: 'crossword' }));
  return { game: games[0].game, ...shared, games };
}

export const gamesIn = (code: PuzzleCode): GameName[] => (code.games ?? [code]).map(({ game }) => game);

/** Whether there is a game to choose. A set of one plays as that game. */
export const offersChoice = (code: PuzzleCode): boolean => gamesIn(code).length > 1;

/** Concentration would refuse the whole list for one picture that is none. */
const withSafePicture = ({ image, ...entry }: Entry): Entry =>
  image && isSafeImageUrl(image) ? { ...entry, image } : entry;

/** One game's own puzzle; `undefined` if the code does not offer that game. */
export function puzzleFor(code: PuzzleCode, game: GameName): PuzzleSettings | undefined {
  const own = (code.games ?? [code]).find((other) => other.game === game);
  if (!own || !code.games) return own;
  const words = 'words' in code ? code.words : undefined;
  const { setting, toSetting } = definitionOf(own).list;
  const list =
    typeof words === 'object' ? toSetting(words.map(fromItem).map(withSafePicture).map(toRow)) : words;
  return checkFields({ ...pickShared(code), words: undefined, ...own, [setting]: list });
}

/** The puzzle of each game that a code offers, in its order. */
export const puzzlesIn = (code: PuzzleCode): PuzzleSettings[] =>
  gamesIn(code).flatMap((game) => puzzleFor(code, game) ?? []);
