import type { TemplateResult } from 'lit';
import { snapshot } from '../../core/freeze.js';
import type { Result } from '../../core/results/result.js';
import { wordSearchSchema, type WordSearchSettings } from '../../core/word-search/settings.js';
import { GameHost } from '../shared/game-host.js';
import { GridElement } from '../shared/grid-game/grid-element.js';
import { gridGameStyles } from '../shared/grid-game/grid-game.styles.js';
import { defineSettings } from '../shared/settings.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { frameStyles } from '../shared/styles/frame.styles.js';
import { soundStyles } from '../shared/styles/sound.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { searchBoardStyles } from './board.styles.js';
import { Controller } from './controller.js';
import type { WordSearchState } from './events.js';
import { wordSearchStyles } from './jordle-word-search.styles.js';
import { View } from './view.js';
import { searchWelcomeStyles } from './welcome.styles.js';
import { wordListStyles } from './word-list.styles.js';

/**
 * Find a list's words in a grid of letters.
 *
 * @tag jordle-word-search
 * @slot instructions - Replaces the help text.
 * @slot tools - The page's own buttons, at the end of the title bar and on the welcome screen.
 * @slot finish - Shows when the game ends.
 * @fires {CustomEvent} word-search-start - A grid is in play: `{ words, resumed }`. `words` is a count.
 * @fires {CustomEvent} word-search-found - A word was found: `{ word }`.
 * @fires {CustomEvent} word-search-end - The last word was found: `{ won, words, hints, milliseconds }`.
 * @fires {CustomEvent} jordle-result - The game has ended; sent once. Its detail is `result`.
 * @fires {CustomEvent} word-search-error - A setting is bad, or there is no grid: `{ code, message }`.
 * @fires {CustomEvent} word-search-warning - Something went wrong that play survives, such as a word left out: `{ code, message }`.
 * @attr report-url - Where a hand-in link leads. Default: `report.html` beside the page.
 * @csspart hand-in - The Hand in button.
 * @csspart welcome - The welcome screen.
 * @csspart logo - The picture beside the heading.
 * @csspart play-button - Its Play button.
 * @csspart instructions-button - Opens the help.
 * @csspart hint-button - Gives a hint.
 * @csspart restart-button - Starts again.
 * @csspart timer - The time played.
 * @csspart board - The grid.
 * @csspart cell - Each letter. It may also carry `found` or `selected`.
 * @csspart status - The message over the list.
 * @csspart progress - How many words have been found.
 * @csspart words - The list.
 * @csspart word - Each word or clue in it. It may also carry `found`.
 * @csspart sound-button - Plays a clue's sound.
 * @csspart left-out - Names the words that are not in the grid.
 * @csspart result - The result.
 * @csspart share-button - Shares it.
 * @csspart practise-button - Opens the words that were missed as flashcards.
 * @csspart again-button - Plays again.
 * @cssprop --jordle-surface - The background.
 * @cssprop --jordle-text - Text, borders and focus rings.
 * @cssprop --jordle-accent - The main buttons, and the letters being selected.
 * @cssprop --jordle-accent-text - Text on them.
 * @cssprop --jordle-found - One colour for all found words, in place of six.
 * @cssprop --jordle-radius - The rounding of corners.
 * @cssprop --jordle-width - The largest width.
 * @cssprop --jordle-height - The height.
 */
export class JordleWordSearch extends GridElement {
  static override styles = [
    themeStyles,
    controlStyles,
    frameStyles,
    gridGameStyles,
    soundStyles,
    wordSearchStyles,
    searchBoardStyles,
    wordListStyles,
    searchWelcomeStyles,
  ];

  static {
    defineSettings(this, wordSearchSchema);
  }

  /**
   * The ways that words run. `easy`: across and down. `medium`: also diagonally. `hard`: also backwards.
   * @attr directions
   * @default medium
   */
  declare directions: WordSearchSettings['directions'];
  /**
   * What the list shows: `words`, or only their `clues`.
   * @attr show
   * @default words
   */
  declare show: WordSearchSettings['show'];
  /**
   * Rows and columns, 5 to 40. Unset: as few as hold the words.
   * @attr size
   */
  declare size: number | undefined;

  readonly #game = new Controller(new GameHost(this, 'word-search', wordSearchSchema, 'words'));
  readonly #view = new View(this.#game);

  /** A frozen snapshot of how the player has done, also in mid-game: `{ game, heading, completed, score, total, milliseconds, items }`. */
  get result(): Result {
    return snapshot(this.#game.result);
  }

  /** A frozen snapshot: `{ phase, rows, words: { word, clue, found, from, to }[], unplaced, hints }`. `word` is `null` while only its clue is shown, and its ends are there once it is found. */
  get state(): WordSearchState {
    const game = this.#game;
    const { rows = [], words = [], unplaced = [] } = game.dealt?.puzzle ?? {};
    return snapshot({
      phase: game.phase,
      rows,
      words: words.map(({ entry, from, to }, place) => {
        const { word, clue } = entry;
        return game.progress.found.includes(place)
          ? { word, clue, found: true, from, to }
          : { word: game.clueOf(entry) ? null : word, clue, found: false };
      }),
      unplaced: unplaced.map(({ entry }) => entry.word),
      hints: game.session?.state.hints ?? 0,
    });
  }

  /** Leaves the welcome screen. */
  play(): void {
    this.#game.play();
  }

  /** Clears the grid. Built-in words, and a list of over 100, bring a new one. */
  restart(): void {
    this.#game.restart();
  }

  /** Selects the letters between two cells, each `[row, column]` counted from 0. Gives whether that found a word. */
  select(from: readonly [number, number], to: readonly [number, number]): boolean {
    if (!Array.isArray(from) || !Array.isArray(to)) return false;
    return this.#game.move({ type: 'select', line: { from, to } }).some(({ type }) => type === 'found');
  }

  /** Moves the focus into the game. */
  override focus(options?: FocusOptions): void {
    this.focusFirst(['.result button', '[role=gridcell][tabindex="0"]', '.middle [tabindex]'], options);
  }

  protected override render(): TemplateResult {
    this.showPhase(this.#game.phase);
    return this.#view.render();
  }
}
