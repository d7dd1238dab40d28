// What the library keeps. docs/stored-formats.md describes it.
import { type Check, isCount, isText, listOf, mapOf, optional, shaped } from '../../core/checks.js';
import { type Colors, isColor } from '../../core/colors.js';
import type { FormValues } from '../../core/definition/form.js';
import { type GameName, isGameName } from '../../core/games.js';
import { type Field, FIELDS } from '../../core/lists/types.js';

/** A row's cells as they were written. A picture or a sound that was added is a data URL. */
export type Cells = Readonly<Partial<Record<Field, string>>>;

export interface Row extends Cells {
  readonly id: string;
}

/** The text that a list's rows were read from. It is kept until one of them is edited. */
export interface Source {
  readonly text: string;
  /** What the teacher has said of its layout, by the name of the reader's option. */
  readonly layout: FormValues;
  /** It is read as this game reads it. Unset: as words, if most rows are. */
  readonly game?: GameName;
}

export interface List {
  readonly id: string;
  /** Also the heading that pupils see. */
  readonly name: string;
  readonly rows: readonly Row[];
  readonly source?: Source;
  /** Unset until the teacher has chosen: then the games follow the rows. */
  readonly games?: readonly GameName[];
  /** As the controls hold them. One game's own are named `<game>.<setting>`. */
  readonly settings: FormValues;
  readonly colors: Colors;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
  readonly deletedAt?: number;
}

export const newId = (): string => Math.random().toString(36).slice(2, 12);

/** Its `series` keeps its pupils' statistics through every edit, and apart from those of any other list. */
export const createList = (parts: Partial<List> = {}): List => ({
  ...{ id: newId(), name: '', rows: [], colors: {}, changedAt: Date.now() },
  ...parts,
  settings: { series: newId(), ...parts.settings },
});

const checkList: Check = shaped({
  id: isText,
  name: isText,
  rows: listOf(
    shaped({ id: isText, ...Object.fromEntries(FIELDS.map((field) => [field, optional(isText)])) }),
  ),
  source: optional(shaped({ text: isText, layout: mapOf(optional(isText)), game: optional(isGameName) })),
  games: optional(listOf(isGameName)),
  settings: mapOf(optional(isText)),
  colors: mapOf(isColor),
  changedAt: isCount,
  deletedAt: optional(isCount),
});

export const isList = (value: unknown): value is List => checkList(value);

export const isSameRow = (a: Cells, b: Cells): boolean =>
  a === b || FIELDS.every((field) => (a[field] ?? '') === (b[field] ?? ''));

export const hasSameRows = ({ rows }: List, other: List): boolean =>
  rows === other.rows ||
  (rows.length === other.rows.length && rows.every((row, place) => isSameRow(row, other.rows[place])));
