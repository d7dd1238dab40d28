// What the reader says of each thing that it had to guess.
import { shorten } from './problems.js';
import type { ListGuess, ListLayout, ReadList } from './types.js';

const NAMES: Partial<Record<string, string>> = { '\t': 'a tab', ' ': 'a space' };
const nameOf = (mark: string): string => NAMES[mark] ?? `"${mark.replace(/\s/g, ' ')}"`;

export const guessSeparator = (value: string): ListGuess => ({
  option: 'separator',
  value: value === '\t' ? 'tab' : value,
  message: value === 'none' ? 'Lines are not split into columns.' : `Columns are split at ${nameOf(value)}.`,
});

export const guessRowSeparator = (value: string): ListGuess => ({
  option: 'rowSeparator',
  value: value === '\t' ? 'tab' : value,
  message: `A new entry starts after ${nameOf(value)}.`,
});

export const guessHeader = (line: number, value: boolean): ListGuess => ({
  option: 'header',
  value,
  message: `Line ${line} is read as ${value ? 'a header' : 'an entry, not as a header'}.`,
});

export const guessTitle = (line: number): ListGuess => ({
  option: 'header',
  message: `Line ${line} is read as a title.`,
});

export const guessDates = (value: ListLayout['dates']): ListGuess => ({
  option: 'dates',
  value,
  message: `Dates are read as ${value === 'days' ? 'the days of a schedule' : 'clues'}.`,
});

export const guessBrackets = (value: ListLayout['brackets']): ListGuess => ({
  option: 'brackets',
  value,
  message: `Brackets at the end of a line are read as ${value}.`,
});

/** Names each column that is ignored and, unless a header says so, those of the words and the clues. */
export function guessColumns(columns: NonNullable<ReadList['columns']>, areNamed: boolean): ListGuess[] {
  const value = columns.map(({ holds }) => holds);
  const label = (index: number): string =>
    `${index + 1}${columns[index].name && ` ("${shorten(columns[index].name)}")`}`;
  const [word, clue] = [value.indexOf('word'), value.indexOf('clue')];
  const ignored = columns.flatMap(({ holds, name }, index) =>
    holds === 'ignore' && name ? `Column ${label(index)} is ignored.` : [],
  );
  const clues = clue < 0 ? '' : `, and column ${label(clue)} the clues`;
  const isPlain = areNamed || word < 0 || columns.length < 2;
  const sides = isPlain ? [] : [`Column ${label(word)} holds the words${clues}.`];
  return [...sides, ...ignored].map((message) => ({ option: 'columns', value, message }));
}

/** Puts guesses before those that a list has. What an option has settled is no guess. */
export function addGuesses(
  list: ReadList,
  given: ListLayout,
  added: readonly (ListGuess | false | undefined)[],
): ReadList {
  const guesses = [...added, ...(list.guesses ?? [])].flatMap((guess) =>
    guess && given[guess.option] === undefined ? guess : [],
  );
  return guesses.length ? { ...list, guesses } : list;
}
