// The boards as a screen reader says them.
import { countMarks, isWin } from '../../../core/jordle/marks.js';
import type { Round } from '../../../core/jordle/state.js';
import { toCapitals } from '../../../core/language/alphabet.js';
import { gridMessages } from '../../../i18n/en/grid.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { variantMessages } from '../../../i18n/en/variants.js';
import { describeLetter, describeRow } from '../../jordle-grid/describe-row.js';
import type { JordleHost } from '../context.js';

const messages = { ...variantMessages, ...gridMessages, legendWon: panelMessages.legendWon };

/** Beyond the boards that it solves, a guess is told for so many at most. */
const BOARDS_TOLD = 4;

/** The last guess in brief: the boards that it solved, and counts for those on which it found most. */
export function describeGuess({ localizer }: JordleHost, { rows, alphabet }: Round): string {
  const t = localizer.for(messages);
  const { tiles, boards = [] } = rows[rows.length - 1];
  const guess = toCapitals(tiles.join(''), alphabet.lang);
  const counted = boards.flatMap((marks, index) =>
    marks && /[gy]/.test(marks)
      ? {
          board: index + 1,
          isSolved: isWin(marks),
          correct: countMarks(marks, 'g'),
          present: countMarks(marks, 'y'),
        }
      : [],
  );
  const best = counted
    .filter(({ isSolved }) => !isSolved)
    .sort((a, b) => b.correct + b.present - a.correct - a.present || b.correct - a.correct)
    .slice(0, BOARDS_TOLD);
  const found = counted
    .filter((one) => one.isSolved || best.includes(one))
    .map(({ board, isSolved, ...counts }) =>
      t('onBoard', { board, text: isSolved ? t('legendWon') : t('boardMarks', counts) }),
    );
  const letters = tiles.map((tile) => toCapitals(tile, alphabet.lang));
  return found.length
    ? [guess, ...found].join('. ')
    : t('row', {
        row: rows.length,
        tiles: letters.map((letter) => describeLetter(t, letter, 'i')).join(', '),
      });
}

/** One board in full, counted from 0: its word once it is solved, or else its clue and every row. */
export function describeBoard({ localizer }: JordleHost, board: Round, index: number): string {
  const t = localizer.for(messages);
  const capitals = (text: string): string => toCapitals(text, board.alphabet.lang);
  const { word, clue } = board.puzzle;
  const rows = board.rows.map(({ tiles, marks }, row) => describeRow(t, row + 1, tiles.map(capitals), marks));
  const parts = board.phase === 'won' ? [t('legendWon'), capitals(word)] : [clue, ...rows];
  const text = parts.filter(Boolean).join('. ');
  return text ? t('onBoard', { board: index + 1, text }) : t('boardNumber', { board: index + 1 });
}
