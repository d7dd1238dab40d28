import { tsvFormatRows } from 'd3-dsv';
import type { PuzzleSettings } from '../core/codes/fields.js';
import { decodePuzzle } from '../core/codes/puzzle-code.js';
import { type Face, faceText, looksSame } from '../core/concentration/faces.js';
import { readPairs } from '../core/concentration/own-pairs.js';
import { concentrationSchema } from '../core/concentration/settings.js';
import type { Entry } from '../core/lists/entry.js';
import { jordleSchema } from '../core/jordle/settings.js';
import { type Draft, emptyDraft } from './draft.js';
import { pictureKey } from './puzzle.js';

/** The form holds a default as the empty value. */
const DEFAULTS: Partial<Record<string, { initial: unknown }>> = {
  ...jordleSchema,
  ...concentrationSchema,
  lang: { initial: 'en' },
};

/** With a header, so that no row can be read in another way. */
function toText(entries: readonly Entry[]): string {
  const columns = (['word', 'clue', 'date'] as const).filter(
    (column) => column !== 'date' || entries.some(({ date }) => date),
  );
  return tsvFormatRows([columns, ...entries.map((entry) => columns.map((column) => entry[column] ?? ''))]);
}

function toList(puzzle: PuzzleSettings): Pick<Draft, 'text' | 'pictures'> {
  const pictures: Record<string, string> = {};
  const list = puzzle.game === 'jordle' ? (puzzle.answer ?? puzzle.words) : puzzle.pairs;
  if (typeof list !== 'object') return { text: list ?? '', pictures };
  if (puzzle.game === 'jordle')
    return {
      text: toText(
        (list as (Entry | string)[]).map((item) => (typeof item === 'string' ? { word: item } : item)),
      ),
      pictures,
    };

  const isAdded = (face: Face): boolean => typeof face !== 'string' && face.image.startsWith('data:');
  const cell = (face: Face): string => (typeof face === 'string' ? face : face.image);
  const entries = readPairs(list).entries.map((pair): Entry => {
    const [first, second] = isAdded(pair[0]) ? [pair[1], pair[0]] : pair;
    const word = cell(first);
    if (!isAdded(second)) return { word, clue: looksSame(first, second) ? undefined : cell(second) };
    pictures[pictureKey(word)] = cell(second);
    return { word, clue: faceText(second) === word ? undefined : faceText(second) };
  });
  return { text: toText(entries), pictures };
}

/** A code alone, in a link or in an attribute. The second group is what may be the rest of a wrapped one. */
const CODE = /(?:^\s*|#|puzzle=")(j\d+-[\w-]*)([\w\s-]*)/;

export const holdsCode = (text: string): boolean => CODE.test(text);

/** A draft from a code, or from anything that holds one: a link, a snippet, a file of the maker's. */
export async function reopen(text: string, address: string): Promise<Draft> {
  const [, code, rest] = CODE.exec(text) ?? [];
  if (!code) throw new Error('There is no puzzle in that. Paste the whole link, or open the puzzle’s file.');
  const puzzle = await decodePuzzle(code).catch(() => decodePuzzle(code + rest));
  // An unset mode would turn daily at the sight of dates.
  const settings = Object.entries(puzzle.game === 'jordle' ? { mode: 'random', ...puzzle } : puzzle)
    .filter(([name]) => !['game', 'answer', 'words', 'pairs', 'colors'].includes(name))
    .map(([name, value]) => [name, value === DEFAULTS[name]?.initial ? '' : String(value)] as const);
  return {
    ...emptyDraft,
    ...toList(puzzle),
    game: puzzle.game,
    settings: Object.fromEntries(settings),
    colors: puzzle.colors ?? {},
    address,
  };
}
