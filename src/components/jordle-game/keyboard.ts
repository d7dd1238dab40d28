import { html, nothing, type TemplateResult } from 'lit';
import { moveFocus } from '../../controllers/roving-focus.js';
import { bestMarks } from '../../core/jordle/game.js';
import { MARK_NAMES } from '../../core/jordle/marks.js';
import { english, toCapital } from '../../core/language/alphabet.js';
import { abcRows } from '../../core/language/keyboard.js';
import { describeLetter } from '../jordle-grid/describe-row.js';
import { icon } from '../shared/icons.js';
import type { Session } from './session.js';

const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

/** The on-screen keyboard: one tab stop, with arrow keys inside it. */
export class Keyboard {
  readonly #session: Session;
  #tabStop = '';

  constructor(session: Session) {
    this.#session = session;
  }

  readonly #onClick = (event: Event): void => {
    const key = (event.target as Element).closest('button');
    if (key) this.#session.play.send(key.value);
  };

  readonly #onFocus = (event: Event): void => {
    this.#tabStop = (event.target as HTMLButtonElement).value;
    this.#session.shell.update();
  };

  render(): TemplateResult {
    const { game, shell, t } = this.#session;
    const alphabet = game?.alphabet ?? english;
    const rows = shell.settings.keyboard === 'abc' ? abcRows(alphabet) : alphabet.rows;
    const marks = game && bestMarks(game);
    const tabStop = [...rows.flat(), 'Enter', 'Backspace'].includes(this.#tabStop)
      ? this.#tabStop
      : rows[0][0];
    const key = (value: string, face: unknown, label?: string): TemplateResult => {
      const mark = marks?.get(value);
      return html`<button
        part=${mark ? `key ${MARK_NAMES[mark]}` : 'key'}
        value=${value}
        tabindex=${value === tabStop ? 0 : -1}
        aria-label=${label ?? (mark ? describeLetter(t, face as string, mark) : nothing)}
      >
        ${face}
      </button>`;
    };
    return html`<div
      part="keyboard"
      role="group"
      aria-label=${t('keyboard')}
      dir="ltr"
      translate="no"
      @click=${this.#onClick}
      @keydown=${moveFocus}
      @focusin=${this.#onFocus}
    >
      ${rows.map((row, index) => {
        const isLast = index === rows.length - 1;
        return html`<div>
          ${isLast ? key('Enter', t('enter')) : nothing}${row.map((letter) => key(letter, toCapital(letter, alphabet.lang)))}${
            isLast ? key('Backspace', shell.isBare ? nothing : icon(BACKSPACE_ICON), t('backspace')) : nothing
          }
        </div>`;
      })}
    </div>`;
  }
}
