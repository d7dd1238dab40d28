import { type Board, findPickFault, type Move } from '../../core/concentration/board.js';

export type Entry =
  { readonly command: 'reset' | 'quit' } | { readonly move: Move } | { readonly fault: string };

/** Reads what the player typed at the prompt. */
export function readEntry(board: Board, line: string): Entry {
  const text = line.trim().toUpperCase();
  if (text === 'R' || text === 'Q') return { command: text === 'R' ? 'reset' : 'quit' };
  const numbers = /^(-?\d+)\s+(-?\d+)$/.exec(text);
  if (!numbers) return { fault: 'A pair is two numbers with a space between them' };
  const move = [Number(numbers[1]), Number(numbers[2])] as const;
  for (const card of move) {
    const fault = findPickFault(board, card);
    if (fault === 'range') return { fault: `${card} is out of range (1 to ${board.cards.length})` };
    if (fault) return { fault: `${card} is ${fault === 'free' ? 'the free cell' : 'already matched'}` };
  }
  return move[0] === move[1] ? { fault: `That is the same number, ${move[0]}, twice` } : { move };
}
