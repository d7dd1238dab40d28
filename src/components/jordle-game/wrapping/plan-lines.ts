/** The room that a gap takes, in tiles. */
const GAP_SHARE = 0.4;
/** And for each further character in it. */
const MARK_SHARE = 0.25;
/** The space between two wrapped rows, in tiles. */
const ROW_SPACE = 0.35;
/** One more line has to make the tiles this much larger. */
const WORTH_A_LINE = 1.15;
/** And this much, if the grid then has to scroll. */
const WORTH_SCROLLING = 1.25;
/** A grid that scrolls anyway has tiles as large as leave this many rows in view. */
const ROWS_IN_VIEW = 3;

/** A row's tiles, and its spaces and punctuation by the number of tiles before them. */
export interface Phrase {
  readonly tiles: number;
  readonly gaps: Readonly<Record<number, string>>;
}

/** The board, and what a tile may take of it with the space beside it. All are in pixels, but `rows`. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly rows: number;
  /** Under this, a letter cannot be read. Only then is a word split. */
  readonly least: number;
  /** Rather than go under this, the grid scrolls. */
  readonly comfortable: number;
  readonly most: number;
}

export interface Plan {
  /** The first tile of each line. */
  readonly starts: readonly number[];
  /** The width of the longest line, in tiles. */
  readonly columns: number;
  /** What each tile takes, with the space beside it. */
  readonly size: number;
  readonly scrolls: boolean;
}

/** Where a line breaks at a gap, what stays at its end: a hyphen, or a comma, and never a space. */
export const lineEnd = (gap = ''): string => gap.replace(/\s\S*$/, '').trimEnd();

/** And what starts the next line, such as ¿. */
export const lineStart = (gap = ''): string => /\s(\S*)$/.exec(gap)?.[1] ?? '';

/** What a line shows before each of its tiles, and after the last. */
export const gapsOfLine = ({ tiles, gaps }: Phrase, from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, step) => {
    const place = from + step;
    const gap = gaps[place] ?? '';
    return place === 0 || place === tiles
      ? gap.trim()
      : place === from
        ? lineStart(gap)
        : place === to
          ? lineEnd(gap)
          : gap;
  });

/** The room for a gap's text, in half em. */
export const gapWidth = (gap: string): number => [...gap.replace(/[…—]/g, '--')].length;

const widthOf = (phrase: Phrase, from: number, to: number): number =>
  gapsOfLine(phrase, from, to).reduce(
    (width, gap) => width + (gap ? GAP_SHARE + MARK_SHARE * (gapWidth(gap) - 1) : 0),
    to - from,
  );

const heightOf = (starts: readonly number[]): number => (starts.length > 1 ? starts.length + ROW_SPACE : 1);

/** Where a line may end: at each gap, and evenly inside a word that no line can hold. */
function findBreaks(phrase: Phrase, maxColumns: number): number[] {
  const inner = Object.keys(phrase.gaps).map(Number);
  const ends = [...inner.filter((place) => place > 0 && place < phrase.tiles), phrase.tiles];
  return ends.flatMap((to, index) => {
    const from = ends[index - 1] ?? 0;
    const pieces = Math.min(to - from, Math.ceil((to - from) / Math.max(1, Math.floor(maxColumns))));
    return Array.from(
      { length: pieces },
      (_, piece) => from + Math.ceil(((piece + 1) * (to - from)) / pieces),
    );
  });
}

/** Fills each line in turn, up to a width. */
function fillLines(phrase: Phrase, breaks: readonly number[], columns: number): number[] {
  const starts = [0];
  breaks.forEach((end, index) => {
    if (index && widthOf(phrase, starts[starts.length - 1], end) > columns) starts.push(breaks[index - 1]);
  });
  return starts;
}

function toPlan(phrase: Phrase, starts: readonly number[], room: Room): Plan {
  const columns = Math.max(
    ...starts.map((from, line) => widthOf(phrase, from, starts[line + 1] ?? phrase.tiles)),
  );
  const rowHeight = heightOf(starts);
  const withAllRows = room.height / room.rows / rowHeight;
  const scrolling = Math.min(room.comfortable, room.height / rowHeight);
  const byHeight = withAllRows * WORTH_A_LINE >= room.comfortable ? withAllRows : scrolling;
  const size = Math.min(room.width / columns, room.most, Math.max(room.least, byHeight));
  return { starts, columns, size, scrolls: size > withAllRows };
}

/** The fewest lines that give a phrase about the largest tiles that it can have. */
export function planLines(phrase: Phrase, room: Room): Plan {
  const breaks = findBreaks(phrase, room.width / room.least);
  let best = toPlan(phrase, [0], room);
  for (let columns = Math.floor(best.columns); columns > 0; columns--) {
    const plan = toPlan(phrase, fillLines(phrase, breaks, columns), room);
    // Lines of more even length cost nothing, and tiles too small to read are worth nothing.
    const isFree = plan.starts.length === best.starts.length || best.size < room.least;
    const cost = plan.scrolls && !best.scrolls ? WORTH_SCROLLING : WORTH_A_LINE;
    if (plan.size >= best.size * (isFree ? 1 : cost)) best = plan;
  }
  if (!best.scrolls) return best;
  const roomy = Math.min(
    room.width / best.columns,
    room.most,
    room.height / ROWS_IN_VIEW / heightOf(best.starts),
  );
  return { ...best, size: Math.max(best.size, roomy) };
}
