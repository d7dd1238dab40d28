import { tsvFormatRows } from 'd3-dsv';
import type { PuzzleSettings } from '../core/codes/fields.js';
import { decodePuzzle } from '../core/codes/puzzle-code.js';
import { type Face, faceText, looksSame } from '../core/concentration/faces.js';
import { readPairs } from '../core/concentration/own-pairs.js';
import type { Entry } from '../core/jordle/puzzle.js';
import { type Draft, emptyDraft } from './draft.js';
import { pictureKey } from './puzzle.js';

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

/** A draft from a code, or from anything that holds one: a link, a snippet, a file of the maker's. */
export async function reopen(text: string, address: string): Promise<Draft> {
  const code = /(?:#|puzzle=")(j\d+-[\w\s-]*)/.exec(text)?.[1] ?? text;
  const puzzle = await decodePuzzle(code);
  const settings = Object.entries(puzzle)
    .filter(
      ([name, value]) => !['game', 'answer', 'words', 'pairs', 'colors'].includes(name) && value !== false,
    )
    .map(([name, value]) => [name, String(value)] as const);
  return {
    ...emptyDraft,
    ...toList(puzzle),
    game: puzzle.game,
    settings: Object.fromEntries(settings),
    colors: puzzle.colors ?? {},
    address,
  };
}
