import { html } from 'lit';
import { marksByLetter } from '../../../core/jordle/grid.js';
import { MARK_NAMES } from '../../../core/jordle/marks.js';
import type { Round } from '../../../core/jordle/state.js';
import { foldTile } from '../../../core/language/alphabet.js';
import { gridMessages } from '../../../i18n/en/grid.js';
import { variantMessages } from '../../../i18n/en/variants.js';
import { describeLetter } from '../../jordle-grid/describe-row.js';
import type { MarkKey } from '../../shared/keyboard.js';
import type { JordleHost } from '../context.js';

/** Gives each key that was tried a cell for every board. That of a solved board is blank. */
export function markKeys({ localizer }: JordleHost, boards: readonly Round[], columns: number): MarkKey {
  const t = localizer.for({ ...gridMessages, ...variantMessages });
  const [{ alphabet }] = boards;
  const known = boards.map((board) => (board.phase === 'won' ? undefined : marksByLetter(board)));
  return (key, face) => {
    const marks = known.map((letters) => letters?.get(foldTile(key, alphabet)));
    if (!marks.some(Boolean)) return undefined;
    const isSpent = marks.every((mark) => !mark || mark === 'i');
    const label = marks
      .flatMap((mark, index) =>
        mark ? t('onBoard', { board: index + 1, text: describeLetter(t, face, mark) }) : [],
      )
      .join('. ');
    const cells = html`<span
      class="cells"
      dir=${alphabet.rtl ? 'rtl' : 'ltr'}
      .style=${`--_across:${columns}`}
    >
      ${marks.map((mark) => html`<i part=${mark ? `key-mark ${MARK_NAMES[mark]}` : 'key-mark'}></i>`)}
    </span>`;
    return isSpent
      ? ['key absent', describeLetter(t, face, 'i'), cells]
      : ['key', `${face}. ${label}`, cells];
  };
}
