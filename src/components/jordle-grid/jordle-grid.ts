import { html, noChange, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { Localizer } from '../shared/localizer.js';
import { defineSettings } from '../shared/settings.js';
import { DEFAULT_MAX_GUESSES, DEFAULT_WORD_LENGTH, MAX_GUESSES } from '../../core/jordle/limits.js';
import { type Mark, MARK_NAMES } from '../../core/jordle/marks.js';
import { graphemes, toCapital } from '../../core/language/alphabet.js';
import { MAX_TILES } from '../../core/language/playable.js';
import { languageTag, numberIn } from '../../core/settings.js';
import { gridMessages } from '../../i18n/en/grid.js';
import { BaseElement } from '../shared/base-element.js';
import { markStyles } from '../shared/styles/marks.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { describeRow } from './describe-row.js';
import { gridStyles } from './jordle-grid.styles.js';
import { shake } from './shake.js';

/** Or the tile would turn again each time that it is hidden and shown, or moved. New marks reset its style. */
const turnOnce = ({ target }: Event): unknown => ((target as HTMLElement).style.animation = 'none');

export interface GridRow {
  readonly guess: string;
  /** One character a tile: `g`, `y` or `i`. A row without marks is still being typed. */
  readonly marks?: string;
  /**
   * The guess as the game has split it.
   * @internal
   */
  readonly tiles?: readonly string[];
}

/** How a row is drawn where it is more than one plain line of tiles. */
export interface RowLayout {
  /** The width of the longest line, in tiles. */
  readonly columns: number;
  readonly lines: (tiles: readonly TemplateResult[]) => unknown;
}

/**
 * Shows rows of guesses. It owns no game.
 *
 * @tag jordle-grid
 * @csspart tile - Each tile. A marked one also carries `correct`, `present` or `absent`.
 * @cssprop [--jordle-tile-size=3.5em] - The largest size of a tile.
 */
export class JordleGrid extends BaseElement {
  static override styles = [themeStyles, markStyles, gridStyles];
  static override properties: PropertyDeclarations = {
    rows: { attribute: false },
    layout: { attribute: false },
  };

  static {
    defineSettings(this, {
      wordLength: numberIn(1, MAX_TILES, DEFAULT_WORD_LENGTH),
      maxGuesses: numberIn(1, MAX_GUESSES, DEFAULT_MAX_GUESSES),
      wordLang: languageTag,
    });
  }

  /** The rows to show, from the top. */
  declare rows: readonly GridRow[];
  /**
   * Tiles in a row, 1 to 30.
   * @attr word-length
   * @default 5
   */
  declare wordLength: number;
  /**
   * Rows in the grid, 1 to 12.
   * @attr max-guesses
   * @default 6
   */
  declare maxGuesses: number;
  /**
   * The language of the words, which decides their capitals.
   * @attr word-lang
   * @default en
   */
  declare wordLang: string | undefined;
  /** @internal */
  declare layout: RowLayout | undefined;

  readonly #t = new Localizer(this).for(gridMessages);

  /** What each row showed last, so that a key costs one row's work. */
  declare private drawn: string[];

  constructor() {
    super();
    this.rows = [];
  }

  /** @internal */
  override requestUpdate(...change: Parameters<BaseElement['requestUpdate']>): void {
    // Lit calls this from its constructor, before a `#` field would exist.
    if (change[0] !== 'rows') this.drawn = [];
    super.requestUpdate(...change);
  }

  /** @internal */
  shake(): void {
    shake(this.shadowRoot?.querySelector('.active'));
  }

  protected override render(): TemplateResult {
    const { wordLength, maxGuesses } = this;
    const rows: readonly (GridRow | undefined)[] = Array.isArray(this.rows) ? this.rows : [];
    return html`<div
      class="root"
      role="group"
      aria-label=${this.#t('guesses')}
      translate="no"
      dir=${this.dir || 'auto'}
      .style=${`--_columns:${this.layout?.columns ?? wordLength};--_rows:${maxGuesses}`}
      @animationend=${turnOnce}
    >
      ${Array.from({ length: maxGuesses }, (_, index) => this.#renderRow(rows[index], index))}
    </div>`;
  }

  #renderRow(row: GridRow | undefined, index: number): TemplateResult | typeof noChange {
    const marks = row?.marks ?? '';
    const state = row ? `${marks} ${row.guess}` : '';
    if (state === this.drawn[index]) return noChange;
    this.drawn[index] = state;
    const { wordLength, wordLang = 'en', layout } = this;
    const letters = (row?.tiles ?? graphemes(String(row?.guess ?? '')))
      .slice(0, wordLength)
      .map((tile) => toCapital(tile, wordLang));
    const label = letters.length ? describeRow(this.#t, index + 1, letters, marks) : nothing;
    const tiles = Array.from({ length: wordLength }, (_, place) => {
      const name = MARK_NAMES[marks[place] as Mark] as string | undefined;
      return html`<div
        part=${name ? `tile ${name}` : 'tile'}
        lang=${row ? wordLang : nothing}
        .style=${name ? `--_place:${place}` : nothing}
      >
        ${letters[place]}
      </div>`;
    });
    return html`<div
      class="row ${marks ? 'marked' : row && 'active'}"
      role=${letters.length ? 'img' : nothing}
      aria-label=${label}
    >
      ${layout?.lines(tiles) ?? html`<div>${tiles}</div>`}
    </div>`;
  }
}
