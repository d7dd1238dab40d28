import type { ReactiveController } from 'lit';
import type { Layout } from '../../../core/concentration/deal.js';
import type { Face } from '../../../core/concentration/faces.js';
import { watch } from '../../../core/watch.js';
import { SizeWatch } from '../../shared/size-watch.js';
import type { BoardContext } from '../context.js';
import { measure } from './measure.js';
import { chooseShape, type Need, type Room, type Shape } from './shape.js';

const MAX_COLUMNS = 16;

interface Fitted {
  readonly cards: Layout['cards'];
  readonly room: Room;
  readonly shape: Shape;
  readonly fonts: ReadonlyMap<Face, number>;
}

/** Keeps the board's shape in step with its texts and its room. */
export class Fit implements ReactiveController {
  readonly #game: BoardContext;
  readonly #textOf: (face: Face) => string | undefined;
  readonly #size = new SizeWatch(() => this.#refit());
  readonly #textsChanged = watch();
  #table?: HTMLElement;
  #measured?: { needs: Need[]; scrollBar: number };
  #fitted?: Fitted;
  #connection?: AbortController;

  /** @param textOf Gives `undefined` for a face that is drawn as a picture. */
  constructor(game: BoardContext, textOf: (face: Face) => string | undefined) {
    this.#game = game;
    this.#textOf = textOf;
    game.host.element.addController(this);
  }

  get shape(): Shape | undefined {
    return this.#current?.shape;
  }

  fontOf(face: Face): number | undefined {
    return this.#current?.fonts.get(face);
  }

  hostConnected(): void {
    const { host } = this.#game;
    const measureAgain = (): void => {
      this.#measured = undefined;
      host.update();
    };
    this.#connection = new AbortController();
    host.element.ownerDocument.fonts.addEventListener('loadingdone', measureAgain, this.#connection);
    measureAgain();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#size.watch(undefined);
    this.#table = undefined;
  }

  hostUpdated(): void {
    const { own, host } = this.#game;
    const table = (own && host.element.isConnected && host.find('.table')) || undefined;
    this.#size.watch(table);
    this.#table = table;
    this.#refit();
  }

  get #current(): Fitted | undefined {
    return this.#fitted?.cards === this.#game.shown?.board.cards ? this.#fitted : undefined;
  }

  #refit(): void {
    const { shown, host } = this.#game;
    const table = this.#table;
    if (!shown || !table?.offsetWidth) return;
    const { cards } = shown.board;
    const faces = cards.filter((face) => face !== null);
    const texts = faces.map(this.#textOf);
    const style = getComputedStyle(table);
    if (this.#textsChanged(texts, style.fontFamily, host.localizer.lang)) this.#measured = undefined;
    const hasOtherTexts = !this.#measured;
    const { needs, scrollBar } = (this.#measured ??= measure(texts, table));
    // One pixel more, since these are rounded.
    const padding = 2 * parseFloat(style.paddingTop) + 1;
    const room = { width: table.offsetWidth - padding, height: table.offsetHeight - padding, scrollBar };
    const last = hasOtherTexts ? this.#current : this.#fitted;
    const hasSameRoom = room.width === last?.room.width && room.height === last.room.height;
    if (!hasOtherTexts && hasSameRoom && this.#current) return;
    const shape = this.#choose(shown.board, needs, room, last);
    table.toggleAttribute('data-scrolls', shape.scrolls);
    this.#fitted = {
      cards,
      room,
      shape,
      fonts: new Map(faces.map((face, index) => [face, shape.fonts[index]])),
    };
    host.update();
  }

  /** Players remember cards by their places, so the columns change only where they must. */
  #choose({ cards, columns: dealt }: Layout, needs: Need[], room: Room, last?: Fitted): Shape {
    const { size, roundSize } = this.#game.host.settings;
    const drawn = last?.shape.columns;
    const isNudge = last?.room.width === room.width && Math.abs(room.height / last.room.height - 1) < 0.2;
    const all = Array.from({ length: Math.min(cards.length, MAX_COLUMNS) }, (_, index) => index + 1);
    const liking = (columns: number): number => {
      if (columns === dealt && size && !roundSize) return Infinity;
      return columns === drawn ? 1.25 : columns === dealt ? 1.1 : 1;
    };
    return chooseShape(needs, cards.length, room, isNudge && drawn ? [drawn] : all, liking);
  }
}
