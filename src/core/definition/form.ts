// The maker's form as plain data. A game lists its fields, and the maker draws them.
import type { Values } from '../format-message.js';
import type { Entry } from '../lists/entry.js';
import type { formMessages } from './form-messages.js';

export type Option = readonly [value: string, label: string];

/** One control of the form. `name` is the element's property, and the empty value is its default. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  readonly options?: readonly Option[];
  readonly type?: 'text' | 'date' | 'checkbox';
  /** The options depend on the list, and a choice that is no longer among them counts as the default. */
  readonly isStrict?: boolean;
  /** The value until one is chosen, where the list calls for another than the default. */
  readonly suggested?: string;
}

/** What the controls hold, by property name. */
export type FormValues = Readonly<Partial<Record<string, string>>>;

/** The long menus. The maker supplies them, so that players do not download them with the table of games. */
export interface Menus {
  readonly timeZones: readonly Option[];
  /** The lengths of the built-in words, by language. */
  readonly wordLengths: Readonly<Record<string, readonly number[]>>;
  /** A sentence that says which dictionaries there are. */
  readonly dictionaries: string;
  /** What a language's words may need beyond plain letters. */
  readonly lettersOf: (lang: string) => { readonly digraphs: readonly string[]; readonly isLatin: boolean };
}

/** All that a game's fields may depend on. */
export interface Form {
  readonly values: FormValues;
  readonly entries: readonly Entry[];
  readonly menus: Menus;
  /** A text in the teacher's language. */
  readonly t: (key: keyof typeof formMessages, values?: Values) => string;
}

/** What a control shows, and the puzzle gets. */
export function settingOf(values: FormValues, { name, options, isStrict, suggested = '' }: Field): string {
  const value = values[name] ?? suggested;
  return isStrict && !options?.some(([option]) => option === value) ? '' : value;
}

/** The whole numbers from one to another, both included. */
export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** A menu of numbers, in which the default has the empty value. */
export const numberOptions = (
  numbers: readonly number[],
  initial: number | undefined,
  label: (value: number) => string = String,
): Option[] => numbers.map((value) => [value === initial ? '' : `${value}`, label(value)]);
