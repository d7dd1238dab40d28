import { tsvFormatRows } from 'd3-dsv';
import { decodePuzzle } from '../core/codes/puzzle-code.js';
import type { FormValues } from '../core/definition/form.js';
import type { ListRow } from '../core/definition/game-definition.js';
import { definitionOf, type GameName, GAMES } from '../core/games.js';
import type { Entry } from '../core/lists/entry.js';
import { FIELDS } from '../core/lists/types.js';
import { type Draft, emptyDraft } from './draft.js';
import { pictureKey } from './puzzle.js';

/** With a header, so that no row can be read in another way. */
function toText(entries: readonly Entry[]): string {
  const columns = FIELDS.filter(
    (name) => name === 'word' || name === 'clue' || entries.some((entry) => entry[name]),
  );
  // With a slash in the cell, a comma in an answer does not split it.
  const toCell = (value: Entry[keyof Entry] = ''): string =>
    typeof value === 'string'
      ? value
      : value.join(' / ') + (value.length === 1 && value[0].includes(',') ? ' /' : '');
  return tsvFormatRows([columns, ...entries.map((entry) => columns.map((name) => toCell(entry[name])))]);
}

function toDraftList(list: string | readonly ListRow[] = ''): Pick<Draft, 'text' | 'pictures'> {
  if (typeof list === 'string') return { text: list, pictures: {} };
  const pictures: Record<string, string> = {};
  for (const { word, picture } of list) if (picture) pictures[pictureKey(word)] = picture;
  return { text: toText(list), pictures };
}

/** The form holds text, and a default as the empty value. */
function toFormValues(settings: object, game: GameName): FormValues {
  const initialOf = (name: string): unknown => (name === 'lang' ? 'en' : GAMES[game].schema[name]?.initial);
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([name]) => name !== 'game' && name !== 'colors')
      .map(([name, value]) => [name, value === initialOf(name) ? '' : String(value)]),
  );
}

/** A code alone, in a link or in an attribute. The second group is what may be the rest of a wrapped one. */
const CODE = /(?:^\s*|#|puzzle=")(j\d+-[\w-]*)([\w\s-]*)/;

export const holdsCode = (text: string): boolean => CODE.test(text);

/** A draft from a code, or from anything that holds one: a link, a snippet, a file of the maker's. */
export async function reopen(text: string, address: string): Promise<Draft> {
  const [, code, rest] = CODE.exec(text) ?? [];
  if (!code) throw new Error('There is no puzzle in that. Paste the whole link, or open the puzzle’s file.');
  const puzzle = await decodePuzzle(code).catch(() => decodePuzzle(code + rest));
  const { list, settings } = definitionOf(puzzle).list.fromPuzzle(puzzle);
  // As a list's text, a phrase would be read as several words.
  const rows = 'answer' in puzzle && puzzle.answer ? [{ word: puzzle.answer }] : list;
  return {
    ...emptyDraft,
    ...toDraftList(rows),
    game: puzzle.game,
    settings: { series: '', ...toFormValues(settings, puzzle.game) },
    colors: puzzle.colors ?? {},
    address,
  };
}
