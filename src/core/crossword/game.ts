import { isCount, isObject, isText, listOf } from '../checks.js';
import type { GridGame, Moved } from '../grids/state.js';
import { withGaps } from '../language/punctuation.js';
import { goOneWay, goTo, goToEnd, goToNextSlot, goToSlot, pressSpace, turn } from './cursor.js';
import { isRight, isWordRight, type Progress, slotAt, slotIndexAt, write } from './progress.js';
import type { Crossword, Direction } from './puzzle.js';
import type { CrosswordSettings } from './settings.js';
import { enterWord, erase, typeText } from './typing.js';

export type Scope = 'letter' | 'word' | 'all';

export type Move =
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'space' }
  | { readonly type: 'erase'; readonly goesBack: boolean }
  | { readonly type: 'enter'; readonly slot: number; readonly text: string }
  /** A tap on a cell or a clue. On the cursor's own cell it turns. */
  | { readonly type: 'cell' | 'slot'; readonly index: number }
  | { readonly type: 'arrow'; readonly direction: Direction; readonly by: 1 | -1 }
  | { readonly type: 'next' | 'next-open' | 'end'; readonly by: 1 | -1 }
  | { readonly type: 'check' | 'reveal'; readonly scope: Scope };

export type CrosswordEvent =
  /** A word is right for the first time. */
  | { readonly type: 'word'; readonly slot: number }
  | { readonly type: 'checked'; readonly wrong: number }
  /** The last empty cell was filled, but something is wrong. */
  | { readonly type: 'full' };

type Rules = Pick<CrosswordSettings, 'check' | 'hints'>;

const SCOPES: readonly Scope[] = ['letter', 'word', 'all'];

export const checkScopes = ({ check }: Rules): readonly Scope[] => (check === 'ask' ? SCOPES : []);

/** What Reveal may show. A limited number of hints goes one letter at a time. */
export const revealScopes = ({ hints }: Rules, spent: number): readonly Scope[] =>
  hints === undefined ? SCOPES : spent < hints ? ['letter'] : [];

const cellsIn = (progress: Progress, puzzle: Crossword, scope: Scope): readonly number[] =>
  scope === 'all'
    ? [...puzzle.cells.keys()]
    : scope === 'word'
      ? slotAt(progress, puzzle).cells
      : [progress.cursor];

const findWrong = (progress: Progress, puzzle: Crossword, scope: Scope): number[] =>
  cellsIn(progress, puzzle, scope).filter(
    (cell) => progress.letters[cell] && !isRight(progress, puzzle, cell),
  );

function check(progress: Progress, puzzle: Crossword, scope: Scope): Moved<Progress, CrosswordEvent> {
  const found = findWrong(progress, puzzle, scope);
  return {
    progress: { ...progress, wrong: [...new Set([...progress.wrong, ...found])] },
    events: [{ type: 'checked', wrong: found.length }],
  };
}

/** Each letter that was not already right costs a hint. */
function reveal(progress: Progress, puzzle: Crossword, scope: Scope): Moved<Progress, CrosswordEvent> {
  const cells = cellsIn(progress, puzzle, scope).filter((cell) => !isRight(progress, puzzle, cell));
  if (!cells.length) return check(progress, puzzle, scope);
  const filled = cells.reduce(
    (before, cell) => write(before, puzzle, cell, puzzle.cells[cell].tile),
    progress,
  );
  const shown = [...progress.shown, ...cells];
  const open = [...puzzle.slots.keys()].filter((slot) => !isWordRight(progress, puzzle, puzzle.slots[slot]));
  const missed = scope === 'all' ? open : [slotIndexAt(progress, puzzle)];
  return { progress: { ...goTo(filled, puzzle, progress.cursor), shown }, hints: cells.length, missed };
}

function edit(
  progress: Progress,
  move: Exclude<Move, { scope: Scope }>,
  puzzle: Crossword,
): Progress | undefined {
  switch (move.type) {
    case 'type':
      return typeText(progress, puzzle, move.text);
    case 'space':
      return pressSpace(progress, puzzle);
    case 'erase':
      return erase(progress, puzzle, move.goesBack);
    case 'enter': {
      const entered = enterWord(progress, puzzle, puzzle.slots[move.slot], move.text);
      return entered && goToSlot(entered, puzzle, move.slot);
    }
    case 'cell':
      return move.index === progress.cursor ? turn(progress, puzzle) : goTo(progress, puzzle, move.index);
    case 'slot':
      return goToSlot(progress, puzzle, move.index);
    case 'arrow':
      return goOneWay(progress, puzzle, move.direction, move.by);
    case 'end':
      return goToEnd(progress, puzzle, move.by);
    default:
      return goToNextSlot(progress, puzzle, move.by, move.type === 'next-open');
  }
}

/** The most wrong words that are kept for one clue. */
const MAX_TRIED = 6;

const isFull = ({ letters }: Progress): boolean => letters.every(Boolean);

/** What follows from changed letters: marks that come unasked, and news of words and of a full grid. */
function judge(
  before: Progress,
  after: Progress,
  puzzle: Crossword,
  rules: Rules,
  move: Move,
): Moved<Progress, CrosswordEvent> {
  const allWrong = findWrong(after, puzzle, 'all');
  const isMarked = rules.check === 'auto' || (rules.check === 'end' && isFull(after));
  const words = [...puzzle.slots.keys()].filter(
    (slot) => !after.solved.includes(slot) && isWordRight(after, puzzle, puzzle.slots[slot]),
  );
  // Only the word in hand is at fault, not those that cross it.
  const inHand = slotIndexAt(after, puzzle);
  const { cells, entry } = puzzle.slots[inHand];
  const isFilledWrongly =
    cells.every((cell) => after.letters[cell]) && cells.some((cell) => allWrong.includes(cell));
  // Typing over a wrong word passes through others, which are no attempts.
  const isAttempt =
    isFilledWrongly &&
    move.type !== 'reveal' &&
    (move.type === 'enter' ||
      after.lastTyped === cells.at(-1) ||
      cells.some((cell) => !before.letters[cell]));
  const text = withGaps(
    cells.map((cell) => after.letters[cell]),
    entry.word,
    puzzle.alphabet,
  );
  const earlier = after.tried.filter(([slot]) => slot === inHand);
  const isNew = isAttempt && earlier.length < MAX_TRIED && !earlier.some(([, other]) => other === text);
  const tried = isNew ? [...after.tried, [inHand, text] as const] : after.tried;
  const events = words.map((slot): CrosswordEvent => ({ type: 'word', slot }));
  if (allWrong.length && isFull(after) && !isFull(before)) events.push({ type: 'full' });
  return {
    progress: {
      ...after,
      wrong: isMarked ? allWrong : after.wrong,
      solved: [...after.solved, ...words],
      tried,
    },
    events,
    ...(isFilledWrongly && { missed: [inHand] }),
  };
}

const begin = (puzzle: Crossword): Progress => {
  const letters = puzzle.cells.map(({ tile, isGiven }) => (isGiven ? tile : ''));
  return goToSlot(
    { letters, wrong: [], shown: [], solved: [], tried: [], cursor: 0, direction: 'across' },
    puzzle,
    0,
  );
};

const isTexts = (value: unknown): value is string[] => listOf(isText)(value);
const isCounts = (value: unknown): value is number[] => listOf(isCount)(value);
const isTried = (value: unknown): value is Progress['tried'] =>
  listOf((item) => Array.isArray(item) && isCount(item[0]) && isText(item[1]))(value);

export const crosswordGame: GridGame<Crossword, Progress, Move, CrosswordEvent, Rules> = {
  begin,

  move(progress, move, { puzzle, settings, hints }) {
    let moved: Partial<Moved<Progress, CrosswordEvent>> = {};
    if (!('scope' in move)) moved = { progress: edit(progress, move, puzzle) };
    else if (move.type === 'check' && checkScopes(settings).includes(move.scope))
      moved = check(progress, puzzle, move.scope);
    else if (move.type === 'reveal' && revealScopes(settings, hints).includes(move.scope))
      moved = reveal(progress, puzzle, move.scope);
    const after = moved.progress;
    if (!after) return undefined;
    const judged = after.letters === progress.letters ? {} : judge(progress, after, puzzle, settings, move);
    return { ...moved, progress: after, ...judged };
  },

  isSolved: (progress, puzzle) => puzzle.cells.every((_, cell) => isRight(progress, puzzle, cell)),

  // A word counts if it is right, and no letter was revealed for it.
  items: (progress, puzzle, missed) =>
    puzzle.slots.flatMap((slot, index) => {
      if (!isWordRight(progress, puzzle, slot)) return [];
      const { word, clue } = slot.entry;
      const wrong = progress.tried.flatMap(([other, text]) => (other === index ? text : []));
      const hints = missed.includes(index)
        ? slot.cells.filter((cell) => progress.shown.includes(cell)).length
        : 0;
      return { word, clue, correct: !hints, attempts: wrong.length + 1, hints, wrong };
    }),

  save: ({ letters, wrong, shown, solved, tried }) => ({
    letters,
    wrong,
    shown,
    solved,
    ...(tried.length > 0 && { tried }),
  }),

  restore(saved, puzzle) {
    if (!isObject(saved)) return undefined;
    const { letters, wrong, shown, solved, tried = [] } = saved;
    if (!isTexts(letters) || letters.length !== puzzle.cells.length) return undefined;
    if (!isCounts(wrong) || !isCounts(shown) || !isCounts(solved) || !isTried(tried)) return undefined;
    const last = goToSlot(
      { ...begin(puzzle), letters, wrong, shown, solved, tried },
      puzzle,
      puzzle.slots.length - 1,
    );
    return goToNextSlot(last, puzzle, 1, true);
  },
};
