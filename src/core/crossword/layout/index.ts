import type { GridWord } from '../../grids/grid-word.js';
import { seededRandom } from '../../random.js';
import type { Work } from '../../slices.js';
import { type Piece, setApart, turn, weavePieces } from './pieces.js';

function toNumbers(words: readonly (readonly string[])[]): number[][] {
  const numbers = new Map([...new Set(words.flat())].map((letter, index) => [letter, index + 1]));
  return words.map((word) => word.map((letter) => numbers.get(letter) ?? 0));
}

/** Gives every word a place in one legal grid. It depends on the words, their order and the seed alone. */
export function* layOut(words: readonly GridWord[], seed: string): Work<Piece> {
  const [spelled, folded] = [words.map(({ tiles }) => tiles), words.map(({ letters }) => letters)].map(
    toNumbers,
  );
  let pieces = yield* weavePieces(spelled, seededRandom(`crossword:${seed}`));
  // An é crosses an e only where that joins the grid, since one of the two words then looks misspelled.
  if (pieces.length > 1 && String(spelled) !== String(folded)) {
    const others = yield* weavePieces(folded, seededRandom(`crossword:${seed}`));
    if (others.length < pieces.length) pieces = others;
  }
  let [grid = { width: 0, height: 0, positions: [] }] = pieces;
  for (const piece of pieces.slice(1)) grid = yield* setApart(grid, piece, spelled);
  // A phone has less width than height to spare. One word alone goes across.
  return (words.length > 1 ? grid.width > grid.height : grid.height > 1) ? turn(grid) : grid;
}
