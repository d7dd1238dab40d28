// Words that cannot all be joined make several pieces, which are set apart in one grid.
import type { Random } from '../../random.js';
import type { Work } from '../../slices.js';
import { sizeOf, weave } from './anneal.js';
import { type Board, columnOf, NOWHERE, rowOf } from './board.js';

/** Where a word starts. `word` is its index in the list. */
export interface Position {
  readonly word: number;
  readonly row: number;
  readonly column: number;
  readonly isDown: boolean;
}

/** Words in a rectangle whose first row and column are 0. */
export interface Piece {
  readonly width: number;
  readonly height: number;
  readonly positions: readonly Position[];
}

type Words = Board['words'];

const cellsOf = (positions: readonly Position[], words: Words): [row: number, column: number][] =>
  positions.flatMap(({ word, row, column, isDown }) =>
    words[word].map((_, index): [number, number] => (isDown ? [row + index, column] : [row, column + index])),
  );

const shift = (positions: readonly Position[], rows: number, columns: number): Position[] =>
  positions.map((position) => ({ ...position, row: position.row + rows, column: position.column + columns }));

function toPiece(positions: readonly Position[], words: Words): Piece {
  const cells = cellsOf(positions, words);
  const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return {
    width: Math.max(...columns) - left + 1,
    height: Math.max(...rows) - top + 1,
    positions: shift(positions, -top, -left),
  };
}

/** The same piece with across and down swapped. */
export const turn = ({ width, height, positions }: Piece): Piece => ({
  width: height,
  height: width,
  positions: positions.map(({ word, row, column, isDown }) => ({
    word,
    row: column,
    column: row,
    isDown: !isDown,
  })),
});

/** The first of some words, and all that shared letters could join to it. */
function findGroup(among: readonly number[], words: Words): number[] {
  const group = new Set([among[0]]);
  const letters = new Set<number>();
  for (const member of group) {
    for (const letter of words[member]) letters.add(letter);
    for (const word of among)
      if (!group.has(word) && words[word].some((letter) => letters.has(letter))) group.add(word);
  }
  return [...group].sort((a, b) => a - b);
}

/** Every word in some piece, the largest piece first. */
export function* weavePieces(words: Words, random: Random): Work<Piece[]> {
  const pieces: Piece[] = [];
  let leftovers = 0;
  for (let left = [...words.keys()]; left.length;) {
    const group = findGroup(left, words);
    // Words that share letters and still do not join would take a full search each time.
    const places = yield* weave(
      group.map((word) => words[word]),
      random,
      1 / (1 + leftovers * leftovers),
    );
    const positions = group.flatMap((word, index): Position[] => {
      const place = places[index];
      return place === NOWHERE
        ? []
        : [{ word, row: rowOf(place), column: columnOf(place), isDown: place % 2 > 0 }];
    });
    if (positions.length < group.length) leftovers++;
    pieces.push(toPiece(positions, words));
    left = left.filter((word) => !positions.some((position) => position.word === word));
  }
  return pieces.sort((a, b) => b.positions.length - a.positions.length);
}

/** Adds a piece to a grid where it takes least room, without touching another even at a corner. */
export function* setApart(grid: Piece, piece: Piece, words: Words): Work<Piece> {
  const stride = grid.width + 2;
  const isNear = new Uint8Array(stride * (grid.height + 2));
  for (const [row, column] of cellsOf(grid.positions, words))
    for (const line of [0, 1, 2])
      isNear.fill(1, (row + line) * stride + column, (row + line) * stride + column + 3);
  const touches = (row: number, column: number): boolean =>
    column >= -1 && column <= grid.width && isNear[(row + 1) * stride + column + 1] === 1;

  let best = { size: Infinity, positions: piece.positions };
  for (const { width, height, positions } of [piece, turn(piece)]) {
    const cells = cellsOf(positions, words);
    for (let top = 0; top <= grid.height + 1; top++) {
      for (let left = 0; left <= grid.width + 1; left++) {
        const size = sizeOf(Math.max(grid.width, left + width), Math.max(grid.height, top + height));
        if (size < best.size && !cells.some(([row, column]) => touches(top + row, left + column)))
          best = { size, positions: shift(positions, top, left) };
      }
      yield;
    }
  }
  return toPiece([...grid.positions, ...best.positions], words);
}
