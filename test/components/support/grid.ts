import { mount, settle, textOf } from './page.js';

const MARKS = { correct: 'g', present: 'y', absent: 'i' };

/** The mark that a tile or a key shows; empty for none. */
export const markOf = (element) => [...element.part].map((name) => MARKS[name] ?? '').join('');

/** Reads a `<jordle-grid>` as a player sees it. */
export class GridHarness {
  constructor(element) {
    this.element = element;
  }

  /** The tiles, row by row. */
  get tiles() {
    return [...this.element.shadowRoot.querySelectorAll('.row')].map((row) => [
      ...row.querySelectorAll('[part~=tile]'),
    ]);
  }

  /** Rows, then tiles in a row. */
  get size() {
    return [this.tiles.length, this.tiles[0].length];
  }

  /** The letters of each row that has some. */
  get words() {
    return this.tiles.map((row) => row.map(textOf).join('')).filter(Boolean);
  }

  /** The marks of each scored row. */
  get marks() {
    return this.tiles.map((row) => row.map(markOf).join('')).filter(Boolean);
  }

  /** What a screen reader says for each row. */
  get labels() {
    return [...this.element.shadowRoot.querySelectorAll('[role=img]')].map((row) =>
      row.getAttribute('aria-label'),
    );
  }

  async show(rows) {
    this.element.rows = rows;
    await settle();
  }
}

export const mountGrid = async (attributes = '') =>
  new GridHarness((await mount(`<jordle-grid ${attributes}></jordle-grid>`)).firstElementChild);
