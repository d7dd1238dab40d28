// The one draft that the first release's maker kept. It is read, and left where it is.
import { isText, mapOf, oneOf, shaped } from '../../core/checks.js';
import { type Colors, isColor } from '../../core/colors.js';
import type { FormValues } from '../../core/definition/form.js';
import { fingerprint } from '../../core/fingerprint.js';
import { type GameName, GAMES, isGameName } from '../../core/games.js';
import { withGameSettings } from '../games/settings.js';
import { languageOf, readSource } from '../words/reading.js';
import { createList, type List } from './list.js';

const KEY = 'jordle-maker:draft';

interface Draft {
  readonly game: GameName;
  readonly text: string;
  /** By `word:` and their row's word. */
  readonly pictures: FormValues;
  readonly settings: FormValues;
  readonly colors: Colors;
  readonly address: string;
}

const checkDraft = shaped({
  ...{ version: oneOf(1), game: isGameName, text: isText, address: isText },
  ...{ pictures: mapOf(isText), settings: mapOf(isText), colors: mapOf(isColor) },
});
const isDraft = (value: unknown): value is Draft => checkDraft(value);

function load(): [text: string, draft: Draft] | undefined {
  try {
    const text = localStorage.getItem(KEY) ?? '';
    const draft: unknown = JSON.parse(text);
    return isDraft(draft) ? [text, draft] : undefined;
  } catch {
    return undefined;
  }
}

export const addressInDraft = (): string => load()?.[1].address ?? '';

export function fromDraft({ game, text, pictures, settings, colors }: Draft, id: string): List {
  // With no series, its puzzle's players have their statistics under its heading. With no mode, it was played at random.
  const list = withGameSettings(createList({ id, games: [game], colors }), game, {
    series: '',
    mode: '',
    roundSize: '',
    ...settings,
  });
  const source = { text, layout: {}, game };
  // Its words were in the language of its buttons, unless it named another.
  const { rows } = readSource(source, {
    ...list,
    settings: { ...list.settings, wordLang: languageOf(list) },
  });
  const pictureOf = (word = ''): string | undefined =>
    GAMES[game].list.rules.isPairs ? pictures[`word:${word.toLowerCase()}`] : undefined;
  const pictured = rows.map((row) => (pictureOf(row.word) ? { ...row, image: pictureOf(row.word) } : row));
  return {
    ...list,
    rows: pictured,
    ...(text && pictured.every((row, place) => row === rows[place]) && { source }),
  };
}

/** The draft as a list, whose id is the same in every tab. */
export function readDraft(): List | undefined {
  const [text, draft] = load() ?? [];
  return text && draft ? fromDraft(draft, `draft-${fingerprint(text)}`) : undefined;
}
