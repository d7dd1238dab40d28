// A crossword that a setter has made elsewhere.
import { foldTile, isLetter, toTiles } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { type Accents, withSpelling } from '../language/spelling.js';
import { type BareCell, findRuns, type Run } from './assemble.js';
import type { Crossword, Direction, Slot } from './puzzle.js';

export interface SetterCell extends Omit<BareCell, 'letter' | 'tile'> {
  readonly solution?: string;
  /** The number that the file shows there, where it says. */
  readonly label?: string;
}

export interface SetterClue {
  readonly direction: Direction;
  readonly number: string;
  readonly text: string;
  readonly lengths?: string;
  /** The words that its answer goes on in. Without a direction, that is its own if there is such a word. */
  readonly continued?: readonly { readonly number: string; readonly direction?: Direction }[];
}

/** What .ipuz and .puz files have in common. Blocks are left out of `cells`. */
export interface SetterFile extends Pick<Crossword, 'width' | 'height' | 'title' | 'about'> {
  readonly cells: readonly SetterCell[];
  readonly clues: readonly SetterClue[];
}

/** Why a file cannot be played. Each is the key of a message. */
export type FileFault = 'fileDamaged' | 'fileLocked' | 'fileRebus' | 'fileUnsupported';

/** Such as "(3,5)" or "(2 wds.)" at the end of a clue, but not a year. */
const OWN_LENGTHS = /\(\d\d?(?!\d)[^()]*\)\s*$/;

/** Gives each later word of a linked answer, unless it has a clue of its own, a pointer to the first. */
function withPointers(clues: readonly SetterClue[], runs: readonly Run[]): SetterClue[] {
  const pointers = clues.flatMap((first) =>
    (first.continued ?? []).map(({ number, direction }): SetterClue => {
      const ways = runs.filter((run) => `${run.number}` === number).map((run) => run.direction);
      const way = direction ?? (ways.includes(first.direction) ? first.direction : ways[0]);
      return { number, direction: way, text: `→ ${first.number}` };
    }),
  );
  const hasPointer = ({ number, direction }: SetterClue): boolean =>
    pointers.some((pointer) => pointer.number === number && pointer.direction === direction);
  return [...pointers, ...clues.filter((clue) => clue.text || !hasPointer(clue))];
}

/** A linked answer's clue starts with the numbers of its other words, as in a newspaper. */
const textOf = ({ text, continued = [] }: SetterClue): string =>
  continued.length ? `${continued.map(({ number }) => `& ${number}`).join(' ')}: ${text}` : text;

export function fromSetter(file: SetterFile, lang: string, accents?: Accents): Crossword | FileFault {
  const solutions = file.cells.map(({ solution = '' }) => solution);
  if (!solutions.length) return 'fileDamaged';
  // A prize puzzle is published with an X in every cell, since its file must have some solution.
  if (!solutions.every(Boolean) || solutions.every((solution) => solution === 'X')) return 'fileLocked';
  const plain = alphabetFor(solutions, lang);
  // The file's own cells say whether a digraph has one.
  const digraphs = solutions.some((solution) => toTiles(solution, plain).length > 1);
  const alphabet = withSpelling(plain, { accents, digraphs });
  const tiles = solutions.map((solution) => toTiles(solution, alphabet));
  if (tiles.some(([tile = '', more]) => more || !isLetter(tile))) return 'fileRebus';

  const { cells, runs } = findRuns(
    file.cells.map(({ row, column, isCircled, isGiven }, index): BareCell => {
      const [tile] = tiles[index];
      return { row, column, isCircled, isGiven, tile, letter: foldTile(tile, alphabet) };
    }),
  );
  const clues = new Map(
    withPointers(file.clues, runs).map((clue) => [`${clue.number} ${clue.direction}`, clue]),
  );
  const slots = runs.map((run): Slot => {
    const name = `${run.number} ${run.direction}`;
    const clue = clues.get(name);
    const text = clue ? textOf(clue) : '';
    clues.delete(name);
    const word = run.cells.map((cell) => cells[cell].tile).join('');
    return {
      ...run,
      entry: { word, clue: text },
      lengths: OWN_LENGTHS.test(text) ? '' : clue?.lengths || `${run.cells.length}`,
    };
  });
  const isOdd = cells.some(({ number, across, down }, index) => {
    const { label } = file.cells[index];
    return (across ?? down) === undefined || (label !== undefined && label !== `${number}`);
  });
  if (isOdd || clues.size || slots.every(({ entry }) => !entry.clue)) return 'fileUnsupported';
  const { width, height, title, about = [] } = file;
  return {
    width,
    height,
    cells,
    slots,
    alphabet,
    title: title?.trim(),
    about: about.filter((line) => line.trim()),
  };
}
