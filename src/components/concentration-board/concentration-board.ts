import type { TemplateResult } from 'lit';
import { defineSettings } from '../shared/settings.js';
import { GameHost } from '../shared/game-host.js';
import { concentrationSchema, type ConcentrationSettings } from '../../core/concentration/settings.js';
import { shownFace } from '../../core/concentration/play.js';
import { snapshot } from '../../core/freeze.js';
import { emptyResult, type Result } from '../../core/results/result.js';
import { cardColorStyles } from '../shared/styles/card-colors.styles.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { frameStyles } from '../shared/styles/frame.styles.js';
import { GameElement } from '../shared/game-element.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { boardStyles } from './concentration-board.styles.js';
import { Controller } from './controller.js';
import type { ConcentrationState } from './events.js';
import { View } from './view.js';
import { welcomeStyles } from './welcome.styles.js';

/** The game has to tell an unset `miss-seconds` from the default, which suits only short faces. */
const resolvedSchema = {
  ...concentrationSchema,
  missSeconds: { ...concentrationSchema.missSeconds, initial: undefined },
};

/**
 * Memorise the cards, then find the pairs.
 *
 * @tag concentration-board
 * @slot instructions - Replaces the help text.
 * @slot tools - The page's own buttons, at the end of the title bar and on the welcome screen.
 * @slot finish - Shows when the game ends.
 * @fires {CustomEvent} concentration-start - A game is on the table: `{ pairs }`, the count in all its rounds.
 * @fires {CustomEvent} concentration-ready - The preview is over, in each round: `{}`.
 * @fires {CustomEvent} concentration-match - A pair was found: `{ cards: [n, n], moves, player }`.
 * @fires {CustomEvent} concentration-miss - Two cards did not match: `{ cards: [n, n], moves, player }`.
 * @fires {CustomEvent} concentration-end - The game was won or quit: `{ won, moves, milliseconds, scores, misses }`. `misses` lists `{ pair, count }`, most missed first.
 * @fires {CustomEvent} jordle-result - The game has ended; sent once. Its detail is `result`.
 * @fires {CustomEvent} concentration-error - A setting is bad, or there is no board: `{ code, message }`.
 * @fires {CustomEvent} concentration-warning - Something went wrong that play survives: `{ code, message }`.
 * @attr report-url - Where a hand-in link leads. Default: `report.html` beside the page.
 * @csspart hand-in - The Hand in button.
 * @csspart welcome - The welcome screen.
 * @csspart logo - The picture beside the heading.
 * @csspart play-button - Its Play button.
 * @csspart instructions-button - Opens the help.
 * @csspart menu-button - Opens the menu.
 * @csspart status - The message under the grid.
 * @csspart board - The grid.
 * @csspart card - Each card. It may also carry `face-up`, `picked`, `missed`, `matched` or `free`.
 * @csspart progress - The round that the game is in.
 * @csspart next-button - Starts the next round.
 * @csspart words-button - Shows the cards that are heard as words.
 * @csspart practise-button - After own pairs, opens those that were missed as flashcards.
 * @cssprop --jordle-surface - The background.
 * @cssprop --jordle-text - Text, borders and focus rings.
 * @cssprop --jordle-accent - The main buttons.
 * @cssprop --jordle-accent-text - Text on them.
 * @cssprop --jordle-card - The back of a card.
 * @cssprop --jordle-card-text - The number on it.
 * @cssprop --jordle-matched - A matched card.
 * @cssprop --jordle-matched-text - Text on it.
 * @cssprop --jordle-radius - The rounding of corners.
 * @cssprop --jordle-width - The largest width.
 * @cssprop --jordle-height - The height.
 */
export class ConcentrationBoard extends GameElement {
  static override styles = [
    themeStyles,
    cardColorStyles,
    controlStyles,
    frameStyles,
    boardStyles,
    welcomeStyles,
  ];

  static {
    defineSettings(this, concentrationSchema);
  }

  /**
   * Rows and columns, 2 to 7. Unset: 4 for letters; for own pairs, all of them, 50 at most. Own pairs in rounds ignore it.
   * @attr size
   */
  declare size: number | undefined;
  /**
   * Time to memorise; 0 for none.
   * @attr preview-seconds
   * @default 10
   */
  declare previewSeconds: number;
  /**
   * Time that a wrong pair stays up. Unset, long texts stay until the next pick.
   * @attr miss-seconds
   * @default 1
   */
  declare missSeconds: number;
  /**
   * An own list as text. The property also takes `[face, face][]`; a face is text or `{ image, alt }`.
   * @attr pairs
   */
  declare pairs: ConcentrationSettings['pairs'];
  /**
   * Players who take turns on one device, 1 to 4.
   * @attr players
   * @default 1
   */
  declare players: number;
  /**
   * Pairs on the table at once, 2 to 50. A longer list is played in rounds, up to 500 pairs.
   * @attr round-size
   */
  declare roundSize: number | undefined;
  /**
   * The cards stay up: matching, not memory.
   * @attr face-up
   * @default false
   */
  declare faceUp: boolean;
  /**
   * The first card of each own pair is heard, not read: by its row's sound, or else by the device's own voice.
   * @attr speak
   * @default false
   */
  declare speak: boolean;
  /**
   * The language of that voice. Default: as `lang`.
   * @attr word-lang
   */
  declare wordLang: string | undefined;

  readonly #game = new Controller(new GameHost(this, 'concentration', resolvedSchema, 'pairs'));
  readonly #view = new View(this.#game);

  /** A frozen snapshot of how the player has done, also in mid-game: `{ game, heading, completed, score, total, milliseconds, items }`. */
  get result(): Result {
    return this.#game.saving.value?.result ?? emptyResult('concentration', this.#game.seriesName, 0);
  }

  /** A frozen snapshot: `{ phase, cards: { face, matched }[], moves }`. `face` is `null` while a card is down. With `round-size` it also has `round` and `rounds`. */
  get state(): ConcentrationState {
    const { phase, shown } = this.#game;
    if (!shown) return snapshot({ phase, cards: [], moves: 0 });
    const { board } = shown;
    const cards = board.cards.map((face, index) => ({
      face: shownFace(shown, index + 1),
      matched: board.matched.includes(index + 1),
      free: face ? undefined : (true as const),
    }));
    const rounds = this.#game.host.settings.roundSize && {
      round: shown.round + 1,
      rounds: shown.layouts.length,
    };
    return snapshot({ phase, cards, moves: board.moves.length, ...rounds });
  }

  /** Leaves the welcome screen. */
  play(): void {
    this.#game.play();
  }

  /** Deals a new layout, with a new preview. */
  restart(): void {
    this.#game.restart();
  }

  /** Turns a card, counted from 1. Does nothing where a click would do nothing. */
  pick(card: number): void {
    this.#game.pick(Number(card));
  }

  /** Starts the next round, once this one is over. */
  next(): void {
    this.#game.next();
  }

  /** Ends the game unfinished. */
  quit(): void {
    this.#game.quit();
  }

  /** Moves the focus into the game. */
  override focus(options?: FocusOptions): void {
    this.focusFirst(['.tray button', '.table [tabindex="0"], .table > span'], options);
  }

  protected override render(): TemplateResult {
    this.showPhase(this.#game.phase);
    return this.#view.render();
  }
}
