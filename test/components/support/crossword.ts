import { executeServerCommand } from '@web/test-runner-commands';
import { ipuz, SMALL } from '../../core/support/crossword-files.js';
import { GridHarness, plainText } from './grid-game.js';
import { click, settle, until } from './page.js';

export const RIVER = 'words="otter - It swims\nheron - It wades\ntrout - It leaps"';

export const asFile = (content) =>
  URL.createObjectURL(new Blob([content instanceof Uint8Array ? content : JSON.stringify(content)]));

/** Plays a `<jordle-crossword>` with real keys, a real mouse and a finger, and reads what it shows. */
export class CrosswordHarness extends GridHarness {
  cell([row, column]) {
    const before = this.state.rows.flatMap((line, at) =>
      at < row ? line : at === row ? line.slice(0, column) : [],
    );
    return this.all('[part~=cell]')[before.filter((letter) => letter !== null).length];
  }

  /** The letters on screen, a row at a time. */
  get grid() {
    const letters = this.all('[part~=cell]').map(
      ({ textContent }) => textContent.replace(/[\d\s]/g, '') || '-',
    );
    return this.state.rows
      .map((row) => row.map((letter) => (letter === null ? '.' : letters.shift())).join(''))
      .join(' ');
  }

  get clue() {
    return plainText(this.part('clue').querySelector('[dir=auto]'));
  }

  get cursor() {
    const { row, column, direction } = this.state.cursor;
    return `${row},${column} ${direction}`;
  }

  count(part) {
    return this.all(`[part~=cell][part~=${part}]`).length;
  }

  async tap(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    await executeServerCommand('touch', [[Math.round(x + width / 2), Math.round(y + height / 2)]]);
    await settle();
  }

  key(value) {
    return this.all('[part~=key]').find((key) => key.value === value);
  }

  async openDialog(part) {
    await click(this.part(part));
    await until(() => this.all('dialog[open]').length, 'No dialog opened');
  }

  /** @param choice Such as `check word`. */
  async ask(choice) {
    await this.openDialog('check-button');
    await click(this.all(`[value="${choice}"]`)[0]);
  }
}

export const mountCrossword = (attributes = RIVER, properties = {}) =>
  CrosswordHarness.mount('jordle-crossword', attributes, properties);

export async function startCrossword(attributes = RIVER, properties = {}) {
  const game = await mountCrossword(`skip-welcome ${attributes}`, properties);
  game.element.focus();
  return game;
}

/** CAT. ARE. BEND ..DO */
export const startSmall = (attributes = '') => startCrossword(`src="${asFile(ipuz(SMALL))}" ${attributes}`);
