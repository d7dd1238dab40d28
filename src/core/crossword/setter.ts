// A crossword that a setter has made elsewhere.
import { foldTile, isLetter, toTiles } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { type Accents, withSpelling } from '../language/spelling.js';
import { type BareCell, findRuns } from './assemble.js';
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
}

/** What .ipuz and .puz files have in common. Blocks are left out of `cells`. */
export interface SetterFile extends Pick<Crossword, 'width' | 'height' | 'title' | 'about'> {
  readonly cells: readonly SetterCell[];
  readonly clues: readonly SetterClue[];
}

/** Why a file cannot be played. Each is the key of a message. */
export type FileFault = 'fileDamaged' | 'fileLocked' | 'fileRebus' | 'fileUnsupported';

/** Such as "(3,5)" or "(2 wds.)" at the end of a clue. */
const OWN_LENGTHS = /\(\d[^()]*\)\s*$/;

export function fromSetter(file: SetterFile, lang: string, accents?: Accents): Crossword | FileFault {
  const solutions = file.cells.map(({ solution = '' }) => solution);
  if (!solutions.length) return 'fileDamaged';
  if (!solutions.every(Boolean)) return 'fileLocked';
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
  const clues = new Map(file.clues.map((clue) => [`${clue.number} ${clue.direction}`, clue]));
  const slots = runs.map((run): Slot => {
    const name = `${run.number} ${run.direction}`;
    const { text = '', lengths } = clues.get(name) ?? {};
    clues.delete(name);
    const word = run.cells.map((cell) => cells[cell].tile).join('');
    return {
      ...run,
      entry: { word, clue: text },
      lengths: OWN_LENGTHS.test(text) ? '' : lengths || `${run.cells.length}`,
    };
  });
  const isOdd = cells.some(({ number, across, down }, index) => {
    const { label } = file.cells[index];
    return (across ?? down) === undefined || (label !== undefined && label !== `${number}`);
  });
  if (isOdd || clues.size) return 'fileUnsupported';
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
