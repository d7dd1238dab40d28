import { watch } from '../../core/watch.js';
import type { JordleHost } from './context.js';

/**
 * Where the grid scrolls, keeps the last of its rows at the foot of the board, with the earlier ones above it.
 * Gives a function to call when the rows may have changed. A player who looks back is left alone until they do.
 */
export function keepRowInView(host: JordleHost, rows: () => readonly unknown[]): () => void {
  const hasChanged = watch();
  const scroll = (): void => {
    const board = host.find('.board');
    if (!board) return;
    const top = (board.scrollHeight * rows().length) / host.settings.maxGuesses - board.clientHeight;
    if (hasChanged(rows(), top)) board.scrollTop = top;
  };
  const showRow = (): void => void requestAnimationFrame(scroll);
  new ResizeObserver(showRow).observe(host.element);
  return showRow;
}
