// Chooses the columns, the cards' proportions and the sizes of type for some faces in some room.
import type { Kind } from './face.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a face needs: any one of its boxes, which are in ems. A text has one for each way to wrap it. */
export interface Need {
  readonly kind: Kind;
  readonly boxes: readonly Size[];
}

export interface Room extends Size {
  /** The width that a scroll bar would take. */
  readonly scrollBar: number;
}

/** In pixels. A cell holds a card and its gap. */
export interface Shape {
  readonly columns: number;
  readonly cell: Size;
  readonly gap: number;
  readonly scrolls: boolean;
  /** The size of each face's type, in the order of the needs. */
  readonly fonts: readonly number[];
}

/** In pixels. */
export const MIN_FONT = 12;
const MIN_GAP = 2;
const BORDER = 2;
/** Where there is room, text keeps clear of its card's edge. */
const TEXT_SHARE = 0.86;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));
const edgeOf = (gap: number): number => 2 * (gap + BORDER);

/** The largest type at which a face fits a cell. */
const largestFont = ({ boxes }: Need, { width, height }: Size, gap = MIN_GAP): number =>
  Math.max(
    ...boxes.map((box) => Math.min((width - edgeOf(gap)) / box.width, (height - edgeOf(gap)) / box.height)),
  );

const smallestFont = (needs: readonly Need[], cell: Size, gap?: number): number =>
  Math.min(...needs.map((need) => largestFont(need, cell, gap)));

/** The least that one side of a cell can be, given the other, for every face to fit at a size of type. */
function leastSide(needs: readonly Need[], side: keyof Size, other: number, font: number): number {
  const otherSide = side === 'width' ? 'height' : 'width';
  const edge = edgeOf(MIN_GAP);
  const least = ({ boxes }: Need): number =>
    Math.min(...boxes.filter((box) => box[otherSide] * font + edge <= other + 0.01).map((box) => box[side]));
  return Math.max(...needs.map(least)) * font + edge;
}

/** Like faces look alike, but one long word does not shrink all the others to its own size. */
function chooseFonts(needs: readonly Need[], cell: Size, gap: number): number[] {
  const texts = needs.filter(({ kind }) => kind === 'word' || kind === 'sentence');
  const limitFor = (kind: Kind): number =>
    Math.min(
      1.7 * smallestFont(texts, cell, gap),
      1.2 *
        smallestFont(
          texts.filter((text) => text.kind === kind),
          cell,
          gap,
        ),
    );
  const limits = { word: limitFor('word'), sentence: limitFor('sentence') };
  return needs.map((need) => {
    const largest = largestFont(need, cell, gap);
    const size =
      need.kind === 'word' || need.kind === 'sentence' ? Math.min(largest, limits[need.kind]) : 1.8 * largest;
    return Math.max(MIN_FONT, Math.floor(size * TEXT_SHARE * 2) / 2);
  });
}

function finish(needs: readonly Need[], columns: number, cell: Size, scrolls: boolean): Shape {
  const wanted = clamp(MIN_GAP, Math.floor(Math.min(cell.width, cell.height) / 22), 10);
  const gap = smallestFont(needs, cell, wanted) > MIN_FONT ? wanted : MIN_GAP;
  return { columns, cell, gap, scrolls, fonts: chooseFonts(needs, cell, gap) };
}

/** Cards are no taller or wider than looks right, unless their text has a use for the room. */
function trim(needs: readonly Need[], cell: Size): Size {
  const font = smallestFont(needs, cell);
  const height = clamp(leastSide(needs, 'height', cell.width, font), 1.15 * cell.width, cell.height);
  const width = clamp(leastSide(needs, 'width', height, font), 2.6 * height, cell.width);
  return { width, height };
}

/** The shortest board at the smallest type. Only a word that is wider than the room makes it scroll sideways. */
function scrollingShape(
  needs: readonly Need[],
  cells: number,
  room: Room,
  choices: readonly number[],
): Shape {
  const narrowest = leastSide(needs, 'width', Infinity, MIN_FONT);
  const [best] = choices
    .map((columns) => {
      const share = (room.width - room.scrollBar) / columns;
      const width = Math.max(share, narrowest);
      const height = leastSide(needs, 'height', width, MIN_FONT);
      return {
        columns,
        width,
        height,
        beyond: (width - share) * columns,
        total: height * Math.ceil(cells / columns),
      };
    })
    .sort((a, b) => a.beyond - b.beyond || a.total - b.total);
  return finish(needs, best.columns, best, true);
}

/**
 * The shape with the largest type that shows every card; if there is none, one that scrolls.
 * @param choices The numbers of columns to choose from.
 * @param liking How much smaller the type may be for these columns to be chosen all the same, as a factor.
 */
export function chooseShape(
  needs: readonly Need[],
  cells: number,
  room: Room,
  choices: readonly number[],
  liking: (columns: number) => number,
): Shape {
  const best = choices
    .map((columns) => {
      const rows = Math.ceil(cells / columns);
      const cell = { width: room.width / columns, height: room.height / rows };
      const font = smallestFont(needs, cell);
      // A short last row looks unfinished, and a card alone more so.
      const evenness = (1 - 0.25 * (rows - cells / columns)) * (cells % columns === 1 ? 0.8 : 1);
      // Cards like strips look like a list.
      const plumpness = Math.min(1, (3 * cell.height) / cell.width) ** 0.4;
      return { columns, cell, font, score: font * evenness * plumpness * liking(columns) };
    })
    .filter(({ font }) => font >= MIN_FONT)
    .sort((a, b) => b.score - a.score)
    .at(0);
  return best
    ? finish(needs, best.columns, trim(needs, best.cell), false)
    : scrollingShape(needs, cells, room, choices);
}
