import type { TemplateResult } from 'lit';
import type { Direction } from '../../core/crossword/puzzle.js';
import { crosswordSchema, type CrosswordSettings } from '../../core/crossword/settings.js';
import { snapshot } from '../../core/freeze.js';
import type { Result } from '../../core/results/result.js';
import { GameHost } from '../shared/game-host.js';
import { GridElement } from '../shared/grid-game/grid-element.js';
import { gridGameStyles } from '../shared/grid-game/grid-game.styles.js';
import { defineSettings } from '../shared/settings.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { frameStyles } from '../shared/styles/frame.styles.js';
import { keyboardStyles } from '../shared/styles/keyboard.styles.js';
import { soundStyles } from '../shared/styles/sound.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { crosswordBoardStyles } from './board.styles.js';
import { clueStyles } from './clues.styles.js';
import { Controller } from './controller.js';
import type { CrosswordState } from './events.js';
import { crosswordStyles } from './jordle-crossword.styles.js';
import { toState } from './state.js';
import { View } from './view.js';
import { crosswordWelcomeStyles } from './welcome.styles.js';

/**
 * A crossword from a list of words and clues, or from a setter's .ipuz or .puz file.
 *
 * @tag jordle-crossword
 * @slot instructions - Replaces the help text.
 * @slot tools - The page's own buttons, at the end of the title bar and on the welcome screen.
 * @slot finish - Shows when the game ends.
 * @fires {CustomEvent} crossword-start - A grid is in play: `{ words, resumed }`. `words` is a count.
 * @fires {CustomEvent} crossword-word - A word is right for the first time: `{ word, number, direction }`.
 * @fires {CustomEvent} crossword-end - The grid is solved: `{ won, words, hints, milliseconds }`. Each revealed letter is a hint.
 * @fires {CustomEvent} jordle-result - The game has ended; sent once. Its detail is `result`.
 * @fires {CustomEvent} crossword-error - A setting is bad, or there is no grid: `{ code, message }`.
 * @fires {CustomEvent} crossword-warning - Something went wrong that play survives, such as a row left out: `{ code, message }`.
 * @attr report-url - Where a hand-in link leads. Default: `report.html` beside the page.
 * @csspart hand-in - The Hand in button.
 * @csspart welcome - The welcome screen.
 * @csspart logo - The picture beside the heading.
 * @csspart play-button - Its Play button.
 * @csspart instructions-button - Opens the help.
 * @csspart check-button - Offers to check and to reveal.
 * @csspart clues-button - Opens the list of clues, where it has no room beside the grid.
 * @csspart restart-button - Starts again.
 * @csspart timer - The time played.
 * @csspart board - The grid.
 * @csspart cell - Each cell. It may also carry `cursor`, `current`, `wrong` or `revealed`.
 * @csspart clue - The clue of the word in hand.
 * @csspart status - Its number, or a message.
 * @csspart previous-button - Goes to the clue before.
 * @csspart next-button - Goes to the next clue.
 * @csspart sound-button - Plays a clue's sound.
 * @csspart clues - The lists of clues.
 * @csspart list-clue - Each clue in them. It may also carry `current` or `filled`.
 * @csspart about - A setter's notes and name, or how many words were drawn from a long list.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - Each key.
 * @csspart result - The result.
 * @csspart share-button - Shares it.
 * @csspart practise-button - Opens the words that were missed as flashcards.
 * @csspart again-button - Plays again.
 * @cssprop --jordle-surface - The background.
 * @cssprop --jordle-text - Text, borders and focus rings.
 * @cssprop --jordle-accent - The main buttons, the cursor and its word.
 * @cssprop --jordle-accent-text - Text on them.
 * @cssprop --jordle-correct - Tints a solved grid.
 * @cssprop --jordle-key - The keys.
 * @cssprop --jordle-radius - The rounding of corners.
 * @cssprop --jordle-width - The largest width.
 * @cssprop --jordle-height - The height.
 */
export class JordleCrossword extends GridElement {
  static override styles = [
    themeStyles,
    controlStyles,
    frameStyles,
    gridGameStyles,
    soundStyles,
    keyboardStyles,
    crosswordBoardStyles,
    clueStyles,
    crosswordStyles,
    crosswordWelcomeStyles,
  ];

  static {
    defineSettings(this, crosswordSchema);
  }

  /**
   * When wrong letters are marked. `ask`: when the player asks. `auto`: as they are typed. `end`: when the grid is full.
   * @attr check
   * @default ask
   */
  declare check: CrosswordSettings['check'];
  /**
   * How many letters may be revealed, one at a time: 0 to 99. Unset: any, and also a word or the whole grid at once.
   * @attr hints
   */
  declare hints: number | undefined;
  /**
   * The on-screen keys: `auto` for the language's usual layout, `qwerty`, `azerty`, `qwertz`, `abc`, or `none` for the device's own.
   * @attr keyboard
   * @default auto
   */
  declare keyboard: CrosswordSettings['keyboard'];

  readonly #game = new Controller(new GameHost(this, 'crossword', crosswordSchema, 'words'));
  readonly #view = new View(this.#game);

  /** A frozen snapshot of how the player has done, also in mid-game: `{ game, heading, completed, score, total, milliseconds, items }`. */
  get result(): Result {
    return snapshot(this.#game.result);
  }

  /** A frozen snapshot: `{ phase, rows, clues: { number, direction, row, column, length, clue, solved, word }[], cursor, hints }`. `rows` holds what is written, with `null` for a block. `word` is `null` until it is solved. */
  get state(): CrosswordState {
    return snapshot(toState(this.#game));
  }

  /** Leaves the welcome screen. */
  play(): void {
    this.#game.play();
  }

  /** Clears the grid. Built-in words, and a list of over 100, bring a new one. */
  restart(): void {
    this.#game.restart();
  }

  /** Writes an answer in place of what its cells hold, and gives whether they are now right. Text that is too long, or that comes while no grid is in play, changes nothing. */
  enter(number: number, direction: Direction, text: string): boolean {
    const slot = this.state.clues.findIndex(
      (clue) => clue.number === Number(number) && clue.direction === direction,
    );
    if (slot < 0) return false;
    this.#game.move({ type: 'enter', slot, text: String(text) });
    return this.state.clues[slot]?.solved ?? false;
  }

  /** Moves the focus into the game. */
  override focus(options?: FocusOptions): void {
    this.focusFirst(['.result button', '.board input', '.middle [tabindex]'], options);
  }

  protected override render(): TemplateResult {
    this.showPhase(this.#game.phase);
    return this.#view.render();
  }
}
