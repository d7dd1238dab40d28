import { render } from 'lit';
import { moveFocus } from '../shared/roving-focus.js';
import { bestMarks } from '../../core/jordle/game.js';
import { MARK_NAMES } from '../../core/jordle/marks.js';
import { english, toCapital } from '../../core/language/alphabet.js';
import { abcRows } from '../../core/language/keyboard.js';
import { describeLetter } from '../jordle-grid/describe-row.js';
import { div, setAttributes, setChildren } from '../shared/dom.js';
import { icon } from '../shared/icons.js';
import type { Session } from './session.js';

const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

/**
 * The on-screen keyboard: one tab stop, with arrow keys inside it. It is plain DOM, because a page's first
 * paint waits for it, and a page's first Lit templates are slow to prepare.
 */
export class Keyboard {
  readonly #session: Session;
  readonly #group = div({ part: 'keyboard', role: 'group', dir: 'ltr', translate: 'no' });
  readonly #keys: Partial<Record<string, HTMLElement>> = {};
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
    const letters = shell.settings.keyboard === 'abc' ? abcRows(alphabet) : alphabet.rows;
    const rows = letters.map((row, index) =>
      index === letters.length - 1 ? ['Enter', ...row, 'Backspace'] : row,
    );
    const marks = game && bestMarks(game);
    const tabStop = rows.flat().includes(this.#tabStop) ? this.#tabStop : letters[0][0];
    const drawKey = (value: string): Element => {
      const key = (this.#keys[value] ??= document.createElement('button'));
      const mark = marks?.get(value);
      const face = value === 'Enter' ? t('enter') : toCapital(value, alphabet.lang);
      setAttributes(key, {
        part: mark ? `key ${MARK_NAMES[mark]}` : 'key',
        value,
        tabindex: value === tabStop ? '0' : '-1',
        'aria-label': value === 'Backspace' ? t('backspace') : mark && describeLetter(t, face, mark),
      });
      if (value === 'Backspace') {
        if (!shell.isBare) render(icon(BACKSPACE_ICON), key);
      } else if (key.textContent !== face) key.textContent = face;
      return key;
    };
    const group = this.#group;
    setAttributes(group, { 'aria-label': t('keyboard') });
    return setChildren(
      group,
      rows.map((row, index) => setChildren(group.children[index] ?? div({}), row.map(drawKey))),
    );
  }
}
