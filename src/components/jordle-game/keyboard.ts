import { html, nothing, type TemplateResult } from 'lit';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { claimMove } from '../shared/roving-focus.js';
import { marksByLetter } from '../../core/jordle/grid.js';
import { MARK_NAMES } from '../../core/jordle/marks.js';
import { type Alphabet, english, foldTile, toCapital } from '../../core/language/alphabet.js';
import { describeLetter } from '../jordle-grid/describe-row.js';
import { icon } from '../shared/icons.js';
import type ArrowKeys from './arrow-keys.js';
import type { GameContext } from './context.js';

const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

/** The on-screen keyboard: one tab stop, with arrow keys inside it. */
export class Keyboard {
  readonly #game: GameContext;
  readonly #press: (key: string) => void;
  readonly #arrows: Feature<ArrowKeys>;
  #tabStop = '';

  /** @param press Takes `Enter`, `Backspace` or a letter. */
  constructor(game: GameContext, press: (key: string) => void) {
    this.#game = game;
    this.#press = press;
    this.#arrows = lazyFeature(game, () => import('./arrow-keys.js'));
  }

  render(letters: Alphabet['rows']): TemplateResult {
    const { session, host, t } = this.#game;
    const round = session?.state.round;
    const alphabet = round?.alphabet ?? english;
    const rows = letters.map((row, index) =>
      index === letters.length - 1 ? ['Enter', ...row, 'Backspace'] : row,
    );
    const marks = round && marksByLetter(round);
    const tabStop = rows.flat().includes(this.#tabStop) ? this.#tabStop : letters[0][0];
    const renderKey = (value: string): TemplateResult => {
      const mark = marks?.get(foldTile(value, alphabet));
      const face = value === 'Enter' ? t('enter') : toCapital(value, alphabet.lang);
      const onFocus = (): void => {
        this.#tabStop = value;
        void this.#arrows.load();
        host.update();
      };
      // prettier-ignore
      return html`<button
        part=${mark ? `key ${MARK_NAMES[mark]}` : 'key'}
        value=${value}
        tabindex=${value === tabStop ? 0 : -1}
        aria-label=${value === 'Backspace' ? t('backspace') : mark ? describeLetter(t, face, mark) : nothing}
        @click=${() => this.#press(value)}
        @focus=${onFocus}
      >${value === 'Backspace' ? icon(BACKSPACE_ICON) : face}</button>`;
    };
    return html`<div
      part="keyboard"
      role="group"
      aria-label=${t('keyboard')}
      translate="no"
      dir="ltr"
      @keydown=${async (event: KeyboardEvent) => claimMove(event) && (await this.#arrows.load()).press(event.key)}
    >
      ${rows.map((row) => html`<div>${row.map(renderKey)}</div>`)}
    </div>`;
  }
}
