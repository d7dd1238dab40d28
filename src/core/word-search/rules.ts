import { isObject } from '../checks.js';
import type { GridGame, Moved } from '../grids/state.js';
import { type Cell, cellsOf, isOnGrid, isSameCell, type Line } from './lines.js';
import type { WordSearch } from './puzzle.js';

/** Words are named by their place in the puzzle's `words`. */
export interface Progress {
  /** In the order in which they were found. */
  readonly found: readonly number[];
  /** The word whose first letter a hint has shown, until it is found. */
  readonly hinted?: number;
  /** The words that a second hint has given away. */
  readonly given?: readonly number[];
  /** The end that has been picked, while the other is still to come. */
  readonly anchor?: Cell;
}

export type Move =
  | { readonly type: 'select'; readonly line: Line }
  /** One end of a word: a tap, or Enter. */
  | { readonly type: 'pick'; readonly cell: Cell }
  | { readonly type: 'cancel' | 'hint' };

export type SearchEvent =
  | { readonly type: 'found' | 'again' | 'hint'; readonly word: number }
  | { readonly type: 'miss'; readonly line: Line }
  | { readonly type: 'anchor'; readonly cell: Cell }
  | { readonly type: 'cancel' };

type Next = Moved<Progress, SearchEvent> | undefined;

const hasEnds = ({ from, to }: Line, first: Cell, last: Cell): boolean =>
  isSameCell(from, first) && isSameCell(to, last);

/** Either end may come first. Words that have the same cells, such as côte and côté, are found together. */
function select({ found, hinted, given }: Progress, line: Line, { rows, words }: WordSearch): Next {
  const { from, to } = line;
  if (!isOnGrid(from, rows) || !isOnGrid(to, rows) || cellsOf(line).length < 2) return undefined;
  const there = [...words.keys()].filter(
    (at) => hasEnds(words[at], from, to) || hasEnds(words[at], to, from),
  );
  const fresh = there.filter((word) => !found.includes(word));
  const otherwise: SearchEvent = there.length ? { type: 'again', word: there[0] } : { type: 'miss', line };
  return {
    progress: {
      found: [...found, ...fresh],
      hinted: fresh.some((at) => at === hinted) ? undefined : hinted,
      ...(given && { given }),
    },
    events: fresh.length ? fresh.map((word) => ({ type: 'found', word })) : [otherwise],
  };
}

const cancel = ({ anchor, ...progress }: Progress): Next =>
  anchor && { progress, events: [{ type: 'cancel' }] };

/** A cell that is not in line with the first end becomes the first end. */
function pick(progress: Progress, cell: Cell, puzzle: WordSearch): Next {
  const { anchor } = progress;
  if (!isOnGrid(cell, puzzle.rows)) return undefined;
  if (anchor && isSameCell(anchor, cell)) return cancel(progress);
  return (
    (anchor && select(progress, { from: anchor, to: cell }, puzzle)) ?? {
      progress: { ...progress, anchor: cell },
      events: [{ type: 'anchor', cell }],
    }
  );
}

/** One hint shows where the first missing word starts, and the next gives that word. */
function hint(progress: Progress, puzzle: WordSearch): Next {
  const { found, hinted, given } = progress;
  if (hinted !== undefined) {
    const helped = { ...progress, given: [...(given ?? []), hinted] };
    return { progress, ...select(helped, puzzle.words[hinted], puzzle), hints: 1 };
  }
  const word = puzzle.words.findIndex((_, at) => !found.includes(at));
  return {
    progress: { found, hinted: word, ...(given && { given }) },
    events: [{ type: 'hint', word }],
    hints: 1,
    missed: [word],
  };
}

export const wordSearchGame: GridGame<WordSearch, Progress, Move, SearchEvent, unknown> = {
  begin: () => ({ found: [] }),

  move(progress, move, { puzzle }) {
    switch (move.type) {
      case 'select':
        return select(progress, move.line, puzzle);
      case 'pick':
        return pick(progress, move.cell, puzzle);
      case 'cancel':
        return cancel(progress);
      case 'hint':
        return hint(progress, puzzle);
    }
  },

  isSolved: ({ found }, { words }) => found.length === words.length,

  // A word counts if it was found, and not given away.
  items: ({ found, given = [] }, { words }, missed) =>
    words.flatMap(({ entry: { word, clue } }, at) => {
      const hints = Number(missed.includes(at)) + Number(given.includes(at));
      return found.includes(at)
        ? { word, clue, correct: !given.includes(at), attempts: 1, hints, wrong: [] }
        : [];
    }),

  save: ({ found, hinted, given }) => ({
    found,
    ...(hinted !== undefined && { hinted }),
    ...(given && { given }),
  }),

  restore(saved, { words }) {
    const isWord = (value: unknown): value is number => typeof value === 'number' && value in words;
    if (!isObject(saved)) return undefined;
    const { found, hinted, given } = saved;
    if (!Array.isArray(found) || !found.every(isWord) || new Set(found).size < found.length) return undefined;
    return {
      found,
      hinted: isWord(hinted) && !found.includes(hinted) ? hinted : undefined,
      ...(Array.isArray(given) && { given: given.filter(isWord) }),
    };
  },
};
