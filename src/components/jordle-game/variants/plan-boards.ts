// How boards share their room. All lengths are in em.

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly boards: number;
  readonly rows: number;
  readonly tiles: number;
  /** The height of the clue above each board. */
  readonly clue: number;
}

export interface BoardPlan {
  readonly columns: number;
  /** Tiles in a line. A row that is longer wraps. */
  readonly across: number;
  /** A tile with the space beside it. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The rows that fit without scrolling. Empty ones beyond these are not drawn. */
  readonly rows: number;
}

/** A board's number beside it, and the space between boards. */
const BESIDE = 1.875;
const BETWEEN = 0.5;
/** A smaller tile could not be read. */
const LEAST = 1.0625;
const LEAST_WIDTH = 1.25;
const MOST = 3.5;
/** Where the width is short and the height is not, a tile may be this much higher than wide. */
const UPRIGHT = 1.25;
/** Where the boards will scroll anyway, rows need not be the lowest. */
const SCROLLING_HEIGHT = 1.25;

function planColumns({ width, height, boards, rows, tiles, clue }: Room, columns: number): BoardPlan {
  const inner = width / columns - BESIDE;
  const lines = Math.ceil(tiles / Math.max(1, Math.floor(inner / LEAST_WIDTH)));
  const across = Math.ceil(tiles / lines);
  const fitWidth = Math.min(MOST, inner / across);
  const forRows = height / Math.ceil(boards / columns) - BETWEEN - clue;
  const fitHeight = forRows / rows / lines;
  const tileHeight = Math.min(MOST, fitWidth * UPRIGHT, fitHeight < LEAST ? SCROLLING_HEIGHT : fitHeight);
  return {
    columns,
    across,
    tileWidth: Math.min(fitWidth, tileHeight * 1.6),
    tileHeight,
    rows: fitHeight < LEAST ? Math.floor(forRows / tileHeight / lines) : rows,
  };
}

/** Rows that do not wrap come first, then the most rows in view, then the largest tiles. */
export function planBoards(room: Room): BoardPlan {
  const { boards } = room;
  // Only those that fill their lines evenly: not 3 + 1.
  const columns = Array.from({ length: boards }, (_, lines) => Math.ceil(boards / (lines + 1)));
  return columns
    .map((count) => planColumns(room, count))
    .sort(
      (a, b) =>
        b.across - a.across ||
        b.rows - a.rows ||
        b.tileHeight - a.tileHeight ||
        b.tileWidth - a.tileWidth ||
        b.columns - a.columns,
    )[0];
}
