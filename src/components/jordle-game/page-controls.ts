import { BRAND } from '../../platform/brand.js';
import type { GameContext } from './context.js';

const CONTROLS = /^(a|button|input|select|textarea|summary|dialog|video|audio)$/;
const WIDGET_ROLES = /^(link|radio|switch|tab|option|slider|grid|tree|menu.*|.*(box|button|dialog))$/;

/** Whether a node wants its own keys. Another of our elements does. */
const isControl = (node: HTMLElement): boolean =>
  BRAND in node.constructor ||
  CONTROLS.test(node.localName) ||
  WIDGET_ROLES.test(`${node.role}`) ||
  node.isContentEditable;

/** Tells the controls of a page from its text, for a game that takes the page's keys. */
export default class PageControls {
  readonly #element: HTMLElement;

  constructor({ host }: GameContext) {
    this.#element = host.element;
  }

  /** Whether they leave a key to the game. One that is typed inside the game reaches it anyway. */
  leave(event: KeyboardEvent): boolean {
    return !(event.composedPath() as HTMLElement[]).some(
      // A dialog round the game is its page, not a rival.
      (node) => node === this.#element || (node.contains?.(this.#element) === false && isControl(node)),
    );
  }
}
