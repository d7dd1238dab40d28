import { click, focused, mount, press, settle, textOf, until } from './page.js';

/** Deals BDA C*B ACD, and keeps a miss up. */
export const SMALL = 'size="3" seed="a" miss-seconds="60"';
export const SMALL_SOLUTION = [1, 6, 2, 9, 3, 7, 4, 8];

/** The cards to pick, in order, to match a square of letters. Each turn starts nearby, to save key presses. */
export function solve(faces) {
  const size = Math.sqrt(faces.length);
  const steps = (a, b) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
  const path = [];
  for (;;) {
    const from = path.at(-1) ?? 0;
    const left = [...faces.keys()].filter((cell) => !path.includes(cell) && /[A-Z]/.test(faces[cell]));
    const [first, ...others] = left.sort((a, b) => steps(from, a) - steps(from, b));
    if (!others.length) return path.map((cell) => cell + 1);
    path.push(
      first,
      others.find((cell) => faces[cell] === faces[first]),
    );
  }
}

/** Plays a `<concentration-board>` with real keys and a real mouse, and reads what it shows. */
export class BoardHarness {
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

  card(number) {
    return this.all('[part~=card]')[number - 1];
  }

  /** The numbers of the cards that carry a part name. */
  cardsWith(name) {
    return this.all('[part~=card]').flatMap((card, index) => (card.part.contains(name) ? [index + 1] : []));
  }

  /** The numbers of the cards that show these texts in the preview. */
  numbersOf(...texts) {
    return texts.map((text) => this.faces.indexOf(text) + 1);
  }

  get state() {
    return this.element.state;
  }

  /** The text on each cell. */
  get faces() {
    return this.all('[part~=card]').map(textOf);
  }

  get focusedCard() {
    return this.all('[part~=card]').indexOf(focused()) + 1;
  }

  get status() {
    return textOf(this.part('status'));
  }

  get totals() {
    return textOf(this.all('.counts')[0]);
  }

  get progress() {
    return textOf(this.part('progress'));
  }

  /** For each of these pairs that is on show, the numbers of its two cards. */
  find(pairs) {
    const faces = this.state.cards.map(({ face }) => face?.image ?? face);
    return pairs
      .map((pair) => pair.map((face) => face.image ?? face))
      .map(([a, b]) => [faces.indexOf(a) + 1, faces.lastIndexOf(b) + 1])
      .filter(([a, b]) => a && b);
  }

  get scores() {
    return this.all('.scores li').map(textOf);
  }

  get announcement() {
    return textOf(this.all('[aria-live]')[0]);
  }

  async reach(phase) {
    await until(() => this.state.phase === phase, `The board did not reach ${phase}`);
    await settle();
  }

  async ready() {
    await settle();
    await until(() => this.state.phase !== 'loading', 'The board did not load');
    if (this.element.players > 1) await until(() => this.scores.length, 'The scores did not show');
    await settle();
    return this;
  }

  endPreview() {
    return click(this.button('I’m ready'));
  }

  async click(...cards) {
    for (const card of cards) await click(this.card(card));
  }

  /** Picks through `pick()`, where the mouse is not the point. */
  async pick(...cards) {
    for (const card of cards) this.element.pick(card);
    await settle();
  }

  /** Moves the focus to a card with the arrow keys, round the free cell. */
  async arrowTo(card) {
    const size = this.all('[role=row]').length;
    const rowOf = (number) => Math.ceil(number / size);
    for (let steps = 0; this.focusedCard !== card; steps++) {
      if (steps > 2 * size) throw new Error(`The arrows did not reach card ${card}`);
      const from = this.focusedCard;
      const down = rowOf(card) - rowOf(from);
      const right = card - from - down * size;
      const isBlocked = down && this.card(from + Math.sign(down) * size).part.contains('free');
      if (down && !(isBlocked && right)) await press(down > 0 ? 'ArrowDown' : 'ArrowUp');
      else await press(right > 0 ? 'ArrowRight' : 'ArrowLeft');
    }
  }

  async openMenu() {
    await click(this.part('menu-button'));
    await until(() => this.button('Quit'), 'The menu did not open');
  }

  async choose(item) {
    await this.openMenu();
    await click(this.button(item));
    await this.ready();
  }
}

/** Puts a board on the page. `pairs` is set before it first draws. */
export async function mountBoard(
  attributes = '',
  { pairs = undefined, content = '', store = undefined } = {},
) {
  const box = await mount('');
  box.innerHTML = `<concentration-board ${attributes}>${content}</concentration-board>`;
  if (pairs !== undefined) box.firstElementChild.pairs = pairs;
  box.firstElementChild.store = store;
  return new BoardHarness(box.firstElementChild).ready();
}

/** A board in a preview that will not run out. */
export const previewBoard = (attributes = SMALL, options = {}) =>
  mountBoard(`skip-welcome preview-seconds="600" ${attributes}`, options);

/** A board with its cards down. */
export const startBoard = (attributes = SMALL, options = {}) =>
  mountBoard(`skip-welcome preview-seconds="0" ${attributes}`, options);

/** Lets a second board's preview run out: any shorter timer that was running has then fired. */
export async function outlast(seconds) {
  const style = 'position: fixed; top: 0; width: 20em';
  const clock = await mountBoard(`skip-welcome storage="none" preview-seconds="${seconds}" style="${style}"`);
  await clock.reach('playing');
  clock.element.remove();
}
