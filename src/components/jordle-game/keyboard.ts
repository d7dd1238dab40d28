import { render } from 'lit';
import { moveFocus } from '../shared/roving-focus.js';
import { marksByLetter } from '../../core/jordle/grid.js';
import { MARK_NAMES } from '../../core/jordle/marks.js';
import { english, toCapital } from '../../core/language/alphabet.js';
import { abcRows } from '../../core/language/keyboard.js';
import { describeLetter } from '../jordle-grid/describe-row.js';
import { setAttributes, setChildren } from '../shared/dom.js';
import { icon } from '../shared/icons.js';
import type { GameContext } from './context.js';

const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

/**
 * The on-screen keyboard: one tab stop, with arrow keys inside it. It is plain DOM, so that a key keeps its
 * node, and with it the focus, when a language adds other keys.
 */
export class Keyboard {
  readonly #game: GameContext;
  readonly #group = document.createElement('div');
  readonly #keys: Partial<Record<string, HTMLElement>> = {};
  #tabStop = '';

  /** @param press Takes `Enter`, `Backspace` or a letter. */
  constructor(game: GameContext, press: (key: string) => void) {
    this.#game = game;
    this.#group.addEventListener('keydown', moveFocus);
    this.#group.addEventListener('click', ({ target }) => {
      const key = (target as Element).closest('button');
      if (key) press(key.value);
    });
    this.#group.addEventListener('focusin', ({ target }) => {
      this.#tabStop = (target as HTMLButtonElement).value;
      game.host.update();
    });
  }

  /** Brings the keyboard up to date, and gives the same node each time. */
  render(): HTMLElement {
    const { session, host, t } = this.#game;
    const round = session?.state.round;
    const alphabet = round?.alphabet ?? english;
    const letters = host.settings.keyboard === 'abc' ? abcRows(alphabet) : alphabet.rows;
    const rows = letters.map((row, index) =>
      index === letters.length - 1 ? ['Enter', ...row, 'Backspace'] : row,
    );
    const marks = round && marksByLetter(round);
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
      if (value === 'Backspace') render(icon(BACKSPACE_ICON), key);
      else if (key.textContent !== face) key.textContent = face;
      return key;
    };
    const group = this.#group;
    setAttributes(group, {
      part: 'keyboard',
      role: 'group',
      dir: 'ltr',
      translate: 'no',
      'aria-label': t('keyboard'),
    });
    return setChildren(
      group,
      rows.map((row, index) =>
        setChildren(group.children[index] ?? document.createElement('div'), row.map(drawKey)),
      ),
    );
  }
}
