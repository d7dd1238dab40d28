import { DialogHarness } from './dialog.js';
import { GridHarness, markOf } from './grid.js';
import { click, mount, press, record, settle, textOf, type, until } from './page.js';

/** Six real words that all miss CRANE. */
export const MISSES = ['moist', 'lousy', 'think', 'adieu', 'brace', 'plumb'];

/** Plays a `<jordle-game>` with real keys and a real mouse, and reads what it shows. */
export class GameHarness {
  constructor(element) {
    this.element = element;
  }

  find(selector) {
    return this.element.shadowRoot.querySelector(selector);
  }

  part(name) {
    return this.find(`[part~=${name}]`);
  }

  key(value) {
    return this.find(`[part~=key][value="${value}"]`);
  }

  /** The mark on each of these letters' keys, with `-` for none. */
  keyMarks(letters) {
    return [...letters].map((letter) => markOf(this.key(letter)) || '-').join('');
  }

  get keyRows() {
    return [...this.part('keyboard').children].map((row) =>
      [...row.children].map(({ value }) => (value.length === 1 ? value : '')).join(''),
    );
  }

  get state() {
    return this.element.state;
  }

  get grid() {
    return new GridHarness(this.part('grid'));
  }

  get help() {
    return new DialogHarness(this.find('instructions-dialog'));
  }

  get heading() {
    return textOf(this.find('h2'));
  }

  get status() {
    return textOf(this.part('status'));
  }

  get alert() {
    return textOf(this.find('[role=alert]'));
  }

  get announcement() {
    return textOf(this.find('[aria-live]'));
  }

  /** Waits until the game has loaded and drawn. */
  async ready() {
    await until(() => this.state.phase !== 'loading', 'The game did not load');
    await settle();
    return this;
  }

  /** Sets attributes; null removes one. */
  set(attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    return settle().then(() => this.ready());
  }

  /** Types each word, and presses Enter after it. */
  async enter(...words) {
    for (const word of words) {
      await type(word);
      await press('Enter');
    }
  }

  /** Plays words through `guess()`, where the keys are not the point. */
  async guess(...words) {
    for (const word of words) await this.element.guess(word);
    await settle();
  }

  async clickKeys(...values) {
    for (const value of values) await click(this.key(value));
  }

  async clickPlay() {
    await click(this.part('play-button'));
    await this.ready();
  }

  /** Presses Restart, and says yes if the game asks. */
  async clickRestart() {
    const starts = record(this.element, 'jordle-start');
    await click(this.part('restart-button'));
    await until(() => starts.length || this.find('dialog [value=restart]'), 'Restart did nothing');
    if (!starts.length) await click(this.find('dialog [value=restart]'));
    await this.ready();
  }

  async openHelp() {
    await click(this.part('instructions-button'));
    await until(() => this.help.isOpen, 'The help did not open');
    await settle();
  }
}

/** Puts markup on the page, and gives a harness for each game in it. */
export async function mountGames(markup) {
  const games = (await mount(markup)).querySelectorAll('jordle-game');
  return Promise.all([...games].map((element) => new GameHarness(element).ready()));
}

export const mountGame = async (attributes = '', content = '') =>
  (await mountGames(`<jordle-game ${attributes}>${content}</jordle-game>`))[0];

/** A game past its welcome screen, with the focus. */
export async function startGame(attributes = 'answer="crane"', content = '') {
  const game = await mountGame(`skip-welcome ${attributes}`, content);
  game.element.focus();
  return game;
}
