import { isText, mapOf, shaped } from '../core/checks.js';
import { type Colors, isColor } from '../core/colors.js';
import type { FormValues } from '../core/definition/form.js';
import { DEFAULT_GAME, type GameName, isGameName } from '../core/games.js';

/** Everything that has been typed or chosen in the maker. */
export interface Draft {
  readonly game: GameName;
  readonly text: string;
  /** Pictures as data URLs, by their row's word, so that they survive edits of the list. */
  readonly pictures: Readonly<Record<string, string>>;
  /** As the form's controls hold them, by property name. Empty means the default. */
  readonly settings: FormValues;
  readonly colors: Colors;
  /** Where the site is published. Empty: where this page is. */
  readonly address: string;
}

export const emptyDraft: Draft = {
  game: DEFAULT_GAME,
  text: '',
  pictures: {},
  settings: {},
  colors: {},
  address: '',
};

const KEY = 'jordle-maker:draft';
const VERSION = 1;

const isDraft = shaped({
  game: isGameName,
  text: isText,
  pictures: mapOf(isText),
  settings: mapOf(isText),
  colors: mapOf(isColor),
  address: isText,
});

export function loadDraft(): Draft {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return emptyDraft;
    const draft = readDraft(text);
    // The next edit would write over it.
    if (!draft) localStorage.setItem(`${KEY}:unreadable`, text);
    // Its puzzle may be out already, with players' statistics kept by its heading.
    return draft ? { ...draft, settings: { series: '', ...draft.settings } } : emptyDraft;
  } catch {
    return emptyDraft;
  }
}

function readDraft(text: string): Draft | undefined {
  try {
    const { version, ...draft } = JSON.parse(text) as Draft & { version: unknown };
    return version === VERSION && isDraft(draft) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether the draft will survive a reload. */
export function saveDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...draft }));
    return true;
  } catch {
    return false;
  }
}
