import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { watch } from '../../../core/watch.js';
import type { RowLayout } from '../../jordle-grid/jordle-grid.js';
import { addStyles } from '../../shared/sheets.js';
import { SizeWatch } from '../../shared/size-watch.js';
import type { JordleHost } from '../context.js';
import { gapsOfLine, gapWidth, type Phrase, type Plan, planLines } from './plan-lines.js';
import { wrappingStyles } from './wrapping.styles.js';

/** Sizes of a tile with the space beside it, in em. A wide script needs more for letters of the same height. */
const SIZES = { least: 1.125, comfortable: 1.875, most: 3.875 };
const WIDE_SIZES = { least: 2.5, comfortable: 2.5, most: 3.875 };
const BOARD_PADDING_EM = 1;
const MANY_TILES = 8;

const renderGap = (text: string): unknown =>
  text ? html`<span class="gap" .style=${`--_marks:${gapWidth(text)}`}>${text}</span>` : nothing;

function toLayout(phrase: Phrase, { starts, columns }: Plan): RowLayout {
  const renderLine = (tiles: readonly TemplateResult[], from: number, to = phrase.tiles): TemplateResult =>
    html`<div class="line">
      ${gapsOfLine(phrase, from, to).map((gap, step) => [renderGap(gap), from + step < to ? tiles[from + step] : nothing])}
    </div>`;
  return { columns, lines: (tiles) => starts.map((from, line) => renderLine(tiles, from, starts[line + 1])) };
}

/** Lays a row out in as many lines as suit the board, and again whenever the board changes its size. */
export class Wrapper implements ReactiveController {
  readonly #host: JordleHost;
  readonly #hasChanged = watch();
  readonly #size = new SizeWatch(({ inlineSize, blockSize }, target) => {
    const em = parseFloat(getComputedStyle(target).fontSize);
    // A hidden game keeps its lines.
    if (inlineSize) this.#board = { width: inlineSize - BOARD_PADDING_EM * em, height: blockSize, em };
    this.#host.update();
  });
  /** Measured before the first paint. */
  #board = { width: Infinity, height: Infinity, em: 16 };
  #layout?: RowLayout;
  /** What the render under way asks of the grid. The built-in English words ask nothing. */
  #look: { size?: number; isWide?: boolean; hasManyTiles?: boolean; hasDigraphs?: boolean } = {};

  constructor(host: JordleHost) {
    this.#host = host;
    host.element.addController(this);
  }

  layOut(phrase: Phrase, isWide: boolean, hasDigraphs: boolean): RowLayout | undefined {
    const { width, height, em } = this.#board;
    const { least, comfortable, most } = isWide ? WIDE_SIZES : SIZES;
    const rows = this.#host.settings.maxGuesses;
    const room = { width, height, rows, least: least * em, comfortable: comfortable * em, most: most * em };
    const plan = planLines(phrase, room);
    const isPlanned = plan.starts.length > 1 || isWide;
    this.#look = {
      size: isPlanned ? plan.size : undefined,
      isWide,
      hasDigraphs,
      hasManyTiles: phrase.tiles >= MANY_TILES,
    };
    if (!isPlanned && !Object.keys(phrase.gaps).length) return undefined;
    // The grid draws all of its rows again for each new layout.
    if (this.#hasChanged(phrase, plan.starts)) this.#layout = toLayout(phrase, plan);
    return this.#layout;
  }

  hostUpdate(): void {
    this.#look = {};
  }

  hostUpdated(): void {
    const grid = this.#host.find('jordle-grid');
    this.#size.watch(this.#host.find('.board') ?? undefined);
    const { size, isWide = false, hasManyTiles = false, hasDigraphs = false } = this.#look;
    const play = this.#host.find('.play');
    for (const element of [grid, play]) {
      element?.classList.toggle('wide', isWide);
      element?.classList.toggle('digraphs', hasDigraphs);
    }
    play?.classList.toggle('many-tiles', hasManyTiles);
    grid?.style.setProperty('--_row-room', size ? `${size}px` : null);
    if (grid && (this.#layout || hasDigraphs)) addStyles(grid, wrappingStyles);
  }
}
