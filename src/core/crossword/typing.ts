// What keys do to the grid.
import { foldTile, graphemes, isLetter, type Tile, toTiles } from '../language/alphabet.js';
import { goTo, lettersIn } from './cursor.js';
import { isOpen, isRight, isWordRight, type Progress, slotAt, write } from './progress.js';
import type { Crossword, Slot } from './puzzle.js';

/** The last letter with a key that completes it, such as a vowel sign or half of a digraph. */
function complete(progress: Progress, puzzle: Crossword, key: string): Progress | undefined {
  const { lastTyped, letters, cursor } = progress;
  if (lastTyped === undefined) return undefined;
  const [tile, more] = toTiles(letters[lastTyped] + key, puzzle.alphabet);
  // Two letters that could be a digraph stay apart where the answer has them so, as n and g in Bangor.
  const { cells } = slotAt(progress, puzzle);
  const next = puzzle.cells[cells[cells.indexOf(lastTyped) + 1]];
  const isApart = isRight(progress, puzzle, lastTyped) && (next?.letter.startsWith(key) ?? false);
  return more || isApart ? undefined : { ...write(progress, puzzle, lastTyped, tile), cursor };
}

function typeTile(progress: Progress, puzzle: Crossword, tile: Tile): Progress {
  const { cursor, passed = '' } = progress;
  const letter = foldTile(tile, puzzle.alphabet);
  const { cells } = slotAt(progress, puzzle);
  const isPassed = passed.startsWith(letter);
  // People type either the whole word or only its gaps. A double letter fits both, so it goes where it is needed.
  const isNeeded = isOpen(progress, cursor) && puzzle.cells[cursor].letter.startsWith(letter);
  if (isPassed && !isNeeded)
    return { ...progress, passed: passed.slice(letter.length), lastTyped: undefined };

  const ahead = cells.slice(cells.indexOf(cursor) + 1);
  // Typing over a letter is mending the word, which goes on from cell to cell.
  const place = progress.letters[cursor] ? 0 : ahead.findIndex((cell) => isOpen(progress, cell));
  return {
    ...write(progress, puzzle, cursor, tile),
    cursor: ahead[place] ?? cursor,
    lastTyped: cursor,
    // For someone who types the whole word, a letter that was taken early is still to come.
    passed:
      (isPassed ? passed.slice(letter.length) + letter : '') +
      lettersIn(progress, puzzle, place < 0 ? ahead : ahead.slice(0, place)),
  };
}

/** Types text from the cursor on, moving over filled cells. What is not a letter is dropped. */
export function typeText(progress: Progress, puzzle: Crossword, text: string): Progress {
  const keys = toTiles(text.replace(/[^\p{L}\p{M}]/gu, ''), { ...puzzle.alphabet, digraphs: undefined });
  // A key for a digraph, or pasted text, brings two letters that are meant as one.
  const whole = toTiles(text, puzzle.alphabet);
  const isOneKey = whole.length === 1 && graphemes(whole[0]).length > 1;
  const typed = (progress.typed ?? '') + text.trim();
  const after = (isOneKey ? whole : keys).reduce<Progress>(
    (before, key) =>
      complete(before, puzzle, key) ?? (isLetter(key) ? typeTile(before, puzzle, key) : before),
    { ...progress, typed },
  );
  // Moving over a wrong crossing letter would put the rest of a whole answer in the wrong cells.
  const slot = slotAt(after, puzzle);
  const entered = enterWord(after, puzzle, slot, typed);
  return entered && isWordRight(entered, puzzle, slot) ? entered : after;
}

/** Clears the cursor's cell. If that is empty or fixed, `goesBack` clears the one before it. */
export function erase(progress: Progress, puzzle: Crossword, goesBack: boolean): Progress {
  const { cursor } = progress;
  const { cells } = slotAt(progress, puzzle);
  const isClear = write(progress, puzzle, cursor, '') === progress;
  const cell = (isClear && goesBack ? cells[cells.indexOf(cursor) - 1] : cursor) ?? cursor;
  return goTo(write(progress, puzzle, cell, ''), puzzle, cell);
}

/** Replaces a whole answer, unless the text has too many letters for it. */
export function enterWord(
  progress: Progress,
  puzzle: Crossword,
  { cells }: Slot,
  text: string,
): Progress | undefined {
  const { alphabet } = puzzle;
  const typed = toTiles(text, alphabet).filter(isLetter);
  const answer = cells.map((cell) => puzzle.cells[cell].letter);
  // The answer's own tiles, since plain text cannot keep a digraph's two letters apart.
  const isAnswer = typed.map((tile) => foldTile(tile, alphabet)).join('') === answer.join('');
  const tiles = isAnswer && typed.length !== answer.length ? answer : typed;
  if (tiles.length > cells.length) return undefined;
  return cells.reduce((before, cell, place) => write(before, puzzle, cell, tiles[place] ?? ''), progress);
}
