import { executeServerCommand, sendMouse } from '@web/test-runner-commands';
import { findAll } from '../../core/word-search/reader.js';
import { clickAt, focused, mount, press, settle, textOf, until } from './page.js';

export const PETS = 'words="cat - It purrs\ndog - It barks\nbird - It sings"';

/** Plays a `<jordle-word-search>` with real keys, a real mouse and a finger, and reads what it shows. */
export class SearchHarness {
  constructor(element) {
    this.element = element;
  }

  all(selector) {
    return [...this.element.shadowRoot.querySelectorAll(selector)];
  }

  part(name) {
    return this.all(`[part~=${name}]`)[0];
  }

  button(name) {
    return this.all('button').find((button) => textOf(button) === name && button.offsetParent);
  }

  cell([row, column]) {
    return this.all('[role=row]')[row].children[column];
  }

  get state() {
    return this.element.state;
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

  get status() {
    return textOf(this.part('status')).replace(/[\u2068\u2069]/g, '');
  }

  get announcement() {
    return textOf(this.all('[aria-live]')[0]).replace(/[\u2068\u2069]/g, '');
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

  middleOf(cell) {
    const { x, y, width, height } = this.cell(cell).getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  async reach(phase) {
    await until(() => this.state.phase === phase, `The word search did not reach ${phase}`);
    if (phase === 'won') await until(() => this.part('result'), 'The result did not show');
    await settle();
    return this;
  }

  async ready() {
    await settle();
    await until(() => this.state.phase !== 'loading', 'The word search did not load');
    await settle();
    return this;
  }

  /** Finds words through `select()`, where the input is not the point. */
  async select(...words) {
    for (const word of words) this.element.select(...this.endsOf(word));
    await settle();
  }

  async click(...cells) {
    for (const cell of cells) await clickAt(...this.middleOf(cell));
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

  /** A tap on one cell, or a swipe through several. */
  async touch(...cells) {
    await executeServerCommand(
      'touch',
      cells.map((cell) => this.middleOf(cell)),
    );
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

/** Puts a word search on the page. `properties` are set before it first draws. */
export async function mountSearch(attributes = PETS, properties = {}) {
  const box = await mount('');
  box.innerHTML = `<jordle-word-search ${attributes}></jordle-word-search>`;
  return new SearchHarness(Object.assign(box.firstElementChild, properties)).ready();
}

export const startSearch = (attributes = PETS, properties = {}) =>
  mountSearch(`skip-welcome ${attributes}`, properties);
