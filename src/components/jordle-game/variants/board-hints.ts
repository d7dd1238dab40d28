import { openBoards, wantedBoardHint } from '../../../core/jordle/variants/board-hints.js';
import { variantMessages } from '../../../i18n/en/variants.js';
import type { JordleHost } from '../context.js';
import type { VariantHints } from './loaded-variant.js';

/** The coach helps with the board that the fewest words fit. */
export const boardHints = ({ localizer }: JordleHost): VariantHints => ({
  wanted: wantedBoardHint,

  async advise(round, coach, options, isCount) {
    const counted = [];
    for (const [board, { rows }] of openBoards(round))
      counted.push({ board, rows, count: (await coach.fitting(rows, { signal: options.signal })).length });
    const [{ board, rows, count }] = counted.sort((a, b) => a.count - b.count);
    if (isCount) return { board, count };
    return {
      board,
      count: rows.length ? count : undefined,
      word: (await coach.suggest(rows, options)).guess,
    };
  },

  describe: (round, describeOne) =>
    openBoards(round)
      .flatMap(([place, board]) => {
        const text = describeOne(board);
        // An opening guess is for them all.
        if (!text || (board.advice && !round.rows.length)) return text || [];
        return localizer.for(variantMessages)('onBoard', { board: place + 1, text });
      })
      .join(' '),
});
