import { openBoards, wantedBoardHint } from '../../../core/jordle/variants/board-hints.js';
import { jordleMessages } from '../../../i18n/en/jordle.js';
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

  describe(round, describeOne) {
    const t = localizer.for({ ...jordleMessages, ...variantMessages });
    const { rows, maxGuesses } = round;
    const hints = openBoards(round).flatMap(([place, board]) => {
      const text = describeOne(board);
      // An opening guess is for them all.
      if (!text || (board.advice && !rows.length)) return text || [];
      return t('onBoard', { board: place + 1, text });
    });
    // A letter stays for many guesses, and boards may have no empty rows to count the tries by.
    if (hints.length && rows.length && !round.advice)
      hints.push(t('triesLeft', { count: maxGuesses - rows.length }));
    return hints.join(' ');
  },
});
