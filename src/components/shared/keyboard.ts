import { html, nothing, type TemplateResult } from 'lit';
import { type Alphabet, toCapital } from '../../core/language/alphabet.js';
import type { keyboardMessages } from '../../i18n/en/keyboard.js';
import type { Translate } from '../../i18n/format.js';
import type ArrowKeys from './arrow-keys.js';
import { type Feature, lazyFeature } from './feature.js';
import type { GameHost } from './game-host.js';
import { icon } from './icons.js';

interface Owner {
  readonly host: GameHost;
  readonly t: Translate<typeof keyboardMessages>;
}

/** Gives the parts and the label of a key that the game has marked, and whatever it shows under its letter. */
export type MarkKey = (
  key: string,
  face: string,
) => [part: string, label: unknown, below?: unknown] | undefined;

const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

/** The on-screen keyboard: one tab stop, with arrow keys inside it. */
export class Keyboard {
  readonly #game: Owner;
  readonly #press: (key: string) => void;
  readonly #arrows: Feature<ArrowKeys>;

  /** @param press Takes `Enter`, `Backspace` or a letter. */
  constructor(game: Owner, press: (key: string) => void) {
    this.#game = game;
    this.#press = press;
    this.#arrows = lazyFeature(game, () => import('./arrow-keys.js'));
  }

  render(letters: Alphabet['rows'], lang: string, mark?: MarkKey): TemplateResult {
    const { t } = this.#game;
    const rows = letters.map((row, index) =>
      index === letters.length - 1 ? ['Enter', ...row, 'Backspace'] : row,
    );
    const renderKey = (value: string): TemplateResult => {
      const face = value === 'Enter' ? t('enter') : toCapital(value, lang);
      const [part, label, below] = mark?.(value, face) ?? ['key', nothing];
      // prettier-ignore
      return html`<button
        part=${part}
        value=${value}
        tabindex=${value === letters[0][0] ? 0 : -1}
        aria-label=${value === 'Backspace' ? t('backspace') : label}
        @click=${() => this.#press(value)}
        @focus=${this.#arrows.load}
      >${value === 'Backspace' ? icon(BACKSPACE_ICON) : face}${below}</button>`;
    };
    return html`<div
      part="keyboard"
      role="group"
      aria-label=${t('keyboard')}
      translate="no"
      dir="ltr"
      @keydown=${async (event: KeyboardEvent) => (await this.#arrows.load()).press(event)}
    >
      ${rows.map((row) => html`<div>${row.map(renderKey)}</div>`)}
    </div>`;
  }
}
