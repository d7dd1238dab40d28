import { sendMouse } from '@web/test-runner-commands';
import { findAll } from '../../core/word-search/reader.js';
import { GridHarness } from './grid-game.js';
import { focused, press, settle, textOf } from './page.js';

export const PETS = 'words="cat - It purrs\ndog - It barks\nbird - It sings"';

/** Plays a `<jordle-word-search>` with real keys, a real mouse and a finger, and reads what it shows. */
export class SearchHarness extends GridHarness {
  cell([row, column]) {
    return this.all('[role=row]')[row].children[column];
  }

  get found() {
    return this.state.words.filter(({ found }) => found).map(({ word }) => word);
  }

  get list() {
    return this.all('[part~=word]').map(textOf);
  }

  get selected() {
    return this.all('[part~=selected]').map(textOf).join('');
  }

  /** The row and column that have the focus. */
  get cursor() {
    const cell = focused();
    const row = this.all('[role=row]').indexOf(cell.parentElement);
    return [row, [...cell.parentElement.children].indexOf(cell)];
  }

  /** Looks for a word's ends among the letters, as a player does. */
  endsOf(word) {
    const [{ from, to }] = findAll(this.state.rows, [word.toLowerCase().replace(/\P{L}/gu, '')]);
    return [from, to];
  }

  /** Finds words through `select()`, where the input is not the point. */
  async select(...words) {
    for (const word of words) this.element.select(...this.endsOf(word));
    await settle();
  }

  async hover(cell) {
    await sendMouse({ type: 'move', position: this.middleOf(cell) });
    await settle();
  }

  /** Drags the mouse between two points, and calls `meanwhile` before it lets go. */
  async drag(from, to, meanwhile = undefined) {
    await sendMouse({ type: 'move', position: from });
    await sendMouse({ type: 'down' });
    try {
      await sendMouse({ type: 'move', position: to });
      await settle();
      await meanwhile?.();
    } finally {
      await sendMouse({ type: 'up' });
    }
    await settle();
  }

  async arrowTo([row, column]) {
    const [down, across] = [row - this.cursor[0], column - this.cursor[1]];
    const isRight = across > 0 === (this.part('board').dir === 'ltr');
    await press(
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(across)).fill(isRight ? 'ArrowRight' : 'ArrowLeft'),
    );
  }
}

export const mountSearch = (attributes = PETS, properties = {}) =>
  SearchHarness.mount('jordle-word-search', attributes, properties);

export const startSearch = (attributes = PETS, properties = {}) =>
  mountSearch(`skip-welcome ${attributes}`, properties);
