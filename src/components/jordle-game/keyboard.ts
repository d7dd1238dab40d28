import { render } from 'lit';
import { moveFocus } from '../../controllers/roving-focus.js';
import { bestMarks } from '../../core/jordle/game.js';
import { MARK_NAMES } from '../../core/jordle/marks.js';
import { english, toCapital } from '../../core/language/alphabet.js';
import { abcRows } from '../../core/language/keyboard.js';
import { watch } from '../../core/watch.js';
import { describeLetter } from '../jordle-grid/describe-row.js';
import { div, setAttributes } from '../shared/dom.js';
import { icon } from '../shared/icons.js';
import type { Session } from './session.js';

const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

const createKey = (value: string): HTMLButtonElement =>
  Object.assign(document.createElement('button'), { value });

/**
 * The on-screen keyboard: one tab stop, with arrow keys inside it. It is plain DOM, because a page's first
 * paint waits for it, and a page's first Lit templates are slow to prepare.
 */
export class Keyboard {
  readonly #session: Session;
  readonly #group = div({ part: 'keyboard', role: 'group', dir: 'ltr', translate: 'no' });
  readonly #hasChanged = watch();
  #keys: HTMLButtonElement[] = [];
  #tabStop = '';

  constructor(session: Session) {
    this.#session = session;
    this.#group.addEventListener('keydown', moveFocus);
    this.#group.addEventListener('click', ({ target }) => {
      const key = (target as Element).closest('button');
      if (key) session.play.send(key.value);
    });
    this.#group.addEventListener('focusin', ({ target }) => {
      this.#tabStop = (target as HTMLButtonElement).value;
      session.shell.update();
    });
  }

  /** Brings the keyboard up to date, and gives the same node each time. */
  render(): HTMLElement {
    const { game, shell, t } = this.#session;
    const alphabet = game?.alphabet ?? english;
    const rows = shell.settings.keyboard === 'abc' ? abcRows(alphabet) : alphabet.rows;
    if (this.#hasChanged(rows)) this.#layOut(rows);
    const marks = game && bestMarks(game);
    const tabStop = this.#keys.some(({ value }) => value === this.#tabStop) ? this.#tabStop : rows[0][0];
    for (const key of this.#keys) {
      const { value } = key;
      const mark = marks?.get(value);
      const command = value === 'Enter' ? t('enter') : value === 'Backspace' ? t('backspace') : undefined;
      const face = command ?? toCapital(value, alphabet.lang);
      setAttributes(key, {
        part: mark ? `key ${MARK_NAMES[mark]}` : 'key',
        tabindex: value === tabStop ? '0' : '-1',
        'aria-label': mark ? describeLetter(t, face, mark) : command,
      });
      if (value === 'Backspace') {
        if (!shell.isBare) render(icon(BACKSPACE_ICON), key);
      } else if (key.textContent !== face) key.textContent = face;
    }
    setAttributes(this.#group, { 'aria-label': t('keyboard') });
    return this.#group;
  }

  #layOut(rows: readonly (readonly string[])[]): void {
    const keys = rows.map((row, index) =>
      (index === rows.length - 1 ? ['Enter', ...row, 'Backspace'] : row).map(createKey),
    );
    this.#keys = keys.flat();
    this.#group.replaceChildren(...keys.map((row) => div({}, ...row)));
  }
}
