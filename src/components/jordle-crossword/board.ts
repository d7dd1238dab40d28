import { html, nothing, type TemplateResult } from 'lit';
import { type Progress, slotAt } from '../../core/crossword/progress.js';
import type { Cell } from '../../core/crossword/puzzle.js';
import { typeText } from '../../core/crossword/typing.js';
import { toCapital } from '../../core/language/alphabet.js';
import { Keys } from '../shared/keys.js';
import type { CrosswordContext, Play } from './context.js';
import { moveForKey, moveForPress } from './keys.js';

const placeOf = ({ row, column }: Cell): string => `grid-area:${row + 1}/${column + 1}`;

/** The grid, and the hidden field that takes its keys. A screen reader gets announcements in place of the cells. */
export class Board {
  readonly #game: CrosswordContext;
  readonly #keys: Keys;
  /** What an input method is still putting together. */
  #composing = '';
  /** The game as Escape left it. Until the next move, Tab passes the grid by, so Check is reached with the cursor in place. */
  #left?: Progress;

  constructor(game: CrosswordContext) {
    this.#game = game;
    this.#keys = new Keys(game.host.element, {
      active: () => game.phase === 'playing',
      press: (key) => game.move(moveForPress(key)),
      compose: (text) => {
        this.#composing = text;
        game.host.update();
      },
    });
  }

  render({ puzzle, progress }: Play): TemplateResult {
    const game = this.#game;
    const keys = this.#keys;
    const isWon = game.phase === 'won';
    const { letters, wrong, shown, cursor } = this.#composing
      ? typeText(progress, puzzle, this.#composing)
      : progress;
    const word = isWon ? [] : slotAt(progress, puzzle).cells;
    const { lang, rtl } = puzzle.alphabet;
    const renderCell = (cell: Cell, index: number): TemplateResult => {
      // A finished grid has its words' own spelling, accents and all.
      const letter = toCapital(isWon ? cell.tile : letters[index], lang);
      const part = [
        'cell',
        word.includes(index) && (index === cursor ? 'cursor' : 'current'),
        wrong.includes(index) && 'wrong',
        shown.includes(index) && 'revealed',
      ];
      const looks = [letter && 'filled', /\p{L}{2}/u.test(letter) && 'wide', cell.isCircled && 'circled'];
      // prettier-ignore
      return html`<div part=${part.filter(Boolean).join(' ')} class=${looks.filter(Boolean).join(' ')} aria-hidden="true"
        .style=${`${placeOf(cell)};--_step:${cell.row + cell.column}`} @click=${() => game.move({ type: 'cell', index })}
      >${cell.number ? html`<small><span>${cell.number}</span></small>` : nothing}${letter}</div>`;
    };
    return html`<div class="table">
      <div
        part="board"
        class=${puzzle.about ? 'board blocks' : 'board'}
        dir=${rtl ? 'rtl' : 'ltr'}
        translate="no"
      >
        <input
          aria-label=${game.t('crossword')}
          aria-describedby=${isWon ? nothing : 'clue'}
          inputmode=${game.host.settings.keyboard === 'none' && !isWon ? 'text' : 'none'}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          .style=${placeOf(puzzle.cells[progress.cursor])}
          @keydown=${this.#onKey}
          @beforeinput=${keys.onDelete}
          @input=${keys.onText}
          @compositionend=${keys.onText}
        />
        <div class="cells" lang=${lang}>${puzzle.cells.map(renderCell)}</div>
      </div>
    </div>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const game = this.#game;
    const { current, phase, host } = game;
    // Safari ends a composition before the key that ended it, which only the legacy code 229 gives away.
    const isTaken =
      event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229;
    if (isTaken || !current || phase !== 'playing') return;
    if (event.code === 'Tab' && current.progress === this.#left) return;
    const move = moveForKey(event, current);
    if (!move && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (move) return void game.move(move);
    this.#left = current.progress;
    host.find('.clue-bar button')?.focus();
  };
}
