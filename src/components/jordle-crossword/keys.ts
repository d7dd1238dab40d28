import type { Move } from '../../core/crossword/game.js';
import { slotIndexAt } from '../../core/crossword/progress.js';
import type { Play } from './context.js';

/** @param key `Enter`, `Backspace` or text, from any keyboard. */
export const moveForPress = (key: string): Move =>
  key === 'Enter'
    ? { type: 'next-open', by: 1 }
    : key === 'Backspace'
      ? { type: 'erase', goesBack: true }
      : { type: 'type', text: key };

/** The keys that move about the grid. Tab leaves it at the last clue, and Shift+Tab at the first. */
export function moveForKey(
  { key, code, shiftKey }: KeyboardEvent,
  { puzzle, progress }: Play,
): Move | undefined {
  const by = shiftKey ? -1 : 1;
  const [right, left] = puzzle.alphabet.rtl ? ([-1, 1] as const) : ([1, -1] as const);
  const moves: Partial<Record<string, Move>> = {
    ArrowLeft: { type: 'arrow', direction: 'across', by: left },
    ArrowRight: { type: 'arrow', direction: 'across', by: right },
    ArrowUp: { type: 'arrow', direction: 'down', by: -1 },
    ArrowDown: { type: 'arrow', direction: 'down', by: 1 },
    Home: { type: 'end', by: -1 },
    End: { type: 'end', by: 1 },
    Delete: { type: 'erase', goesBack: false },
    Enter: { type: 'next-open', by },
    Tab: puzzle.slots[slotIndexAt(progress, puzzle) + by] && { type: 'next', by },
    ' ': { type: 'space' },
  };
  // WebKitGTK has no name for Shift+Tab.
  return moves[code === 'Tab' ? code : key];
}
