import { executeServerCommand } from '@web/test-runner-commands';
import { clickAt, mount, settle, textOf, until } from './page.js';

/** Without the marks that keep a word's direction apart. */
export const plainText = (element) => textOf(element)?.replace(/[\u2068\u2069]/g, '');

/** What the players of the games on one grid share. A subclass gives `cell([row, column])`. */
export class GridHarness {
  constructor(element) {
    this.element = element;
  }

  /** Puts a game on the page. `properties` are set before it first draws. */
  static async mount(tag, attributes, properties) {
    const box = await mount('');
    box.innerHTML = `<${tag} ${attributes}></${tag}>`;
    return new this(Object.assign(box.firstElementChild, properties)).ready();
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

  get state() {
    return this.element.state;
  }

  get status() {
    return plainText(this.part('status'));
  }

  get announcement() {
    return plainText(this.all('[aria-live]')[0]);
  }

  middleOf(cell) {
    const { x, y, width, height } = this.cell(cell).getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  async reach(phase) {
    await until(() => this.state.phase === phase, `The game did not reach ${phase}`);
    if (phase === 'won') await until(() => this.part('result'), 'The result did not show');
    await settle();
    return this;
  }

  async ready() {
    await settle();
    await until(() => this.state.phase !== 'loading', 'The game did not load');
    await settle();
    return this;
  }

  async click(...cells) {
    for (const cell of cells) await clickAt(...this.middleOf(cell));
  }

  /** A tap on one cell, or a swipe through several. */
  async touch(...cells) {
    await executeServerCommand(
      'touch',
      cells.map((cell) => this.middleOf(cell)),
    );
    await settle();
  }
}
