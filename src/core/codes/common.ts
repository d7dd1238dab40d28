// What the codes of all games have in common, and the pieces that a game builds its own checks from.
import { type Check, isObject, isText, listOf, optional } from '../checks.js';
import type { Colors } from '../colors.js';
import { FIELDS } from '../lists/types.js';
import type { CommonSettings, Setting } from '../settings.js';

// A code comes from a stranger, so it carries only what is named here and in its game's definition. Left out,
// because they reach beyond the game: src, puzzle, storage, storageKey, store, shareUrl, keyScope and messages.
export const COMMON_SETTINGS = ['seed', 'heading', 'skipWelcome', 'theme', 'handIn'] as const;

/** Says that a daily's list was cut after a day. */
export interface Embargo {
  readonly through: string;
  /** Days from then to the next word. Unset if the list had no more. */
  readonly nextIn?: number;
}

/** What a code holds beside its game's settings. */
export interface Extras {
  /** The interface language. */
  readonly lang?: string;
  readonly colors?: Colors;
  /** Names the series that players' statistics belong to, so that they outlast an edit. */
  readonly series?: string;
  /** The element's `shareUrl`, if that is an http(s) address. */
  readonly shareLink?: string;
  readonly embargo?: Embargo;
  /** Data URLs. `welcomeImage` may also be `none`. */
  readonly logo?: string;
  readonly welcomeImage?: string;
}

/** What a game's codes hold: the extras, the common settings, and those that the game names. */
export type PuzzleOf<Settings extends CommonSettings, Name extends keyof Settings> = Extras &
  Partial<Pick<Settings, (typeof COMMON_SETTINGS)[number] | Name>>;

export const hasOnlyText = (
  value: unknown,
  needed: string,
  ...others: string[]
): value is Record<string, string> =>
  isObject(value) &&
  isText(value[needed]) &&
  Object.entries(value).every(
    ([key, item]) => item === undefined || ([needed, ...others].includes(key) && isText(item)),
  );

export const isEntry: Check = (value) =>
  isText(value) ||
  (isObject(value) &&
    optional(listOf(isText))(value.also) &&
    hasOnlyText({ ...value, also: undefined }, 'word', ...FIELDS));

/** A setting that is taken unchanged if it passes a check. */
export const checked = (check: Check, expects: string): Setting<unknown> => ({
  initial: undefined,
  expects,
  read: (given) => (check(given) ? given : undefined),
});

/** The elements take lists on trust and report on them later; a code's must at least have the right shape. */
export const checkedList = (isItem: Check, expects: string): Setting<unknown> =>
  checked((value) => isText(value) || listOf(isItem)(value), expects);
