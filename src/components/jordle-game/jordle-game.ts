import type { TemplateResult } from 'lit';
import { defineSettings } from '../shared/settings.js';
import { GameHost } from '../shared/game-host.js';
import { snapshot } from '../../core/freeze.js';
import { emptyResult, type Result } from '../../core/results/result.js';
import { toRow } from '../../core/jordle/row.js';
import { identify } from '../../core/jordle/puzzle.js';
import { jordleSchema, type JordleSettings } from '../../core/jordle/settings.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { frameStyles } from '../shared/styles/frame.styles.js';
import { GameElement } from '../shared/game-element.js';
import { keyboardStyles } from '../shared/styles/keyboard.styles.js';
import { markStyles } from '../shared/styles/marks.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { Controller } from './controller.js';
import type { JordleState } from './events.js';
import { gameStyles } from './jordle-game.styles.js';
import { View } from './view.js';

/**
 * Guess the word in six tries.
 *
 * @tag jordle-game
 * @slot instructions - Replaces the help text.
 * @slot tools - The page's own buttons, at the end of the title bar and on the welcome screen.
 * @slot finish - Shows when the game ends.
 * @fires {CustomEvent} jordle-start - A puzzle is ready to play: `{ wordLength, maxGuesses, resumed, kind, date?, number? }`.
 * @fires {CustomEvent} jordle-guess - A row was scored: `{ guess, marks, boards?, row }`, rows counted from 1. `boards` has the marks on each of several, or `null` where it was solved earlier.
 * @fires {CustomEvent} jordle-invalid - A guess was refused: `{ guess, reason, message }`.
 * @fires {CustomEvent} jordle-end - The game ended; sent once, and not again on reload: `{ won, answer, answers?, rows, stats?, kind, date?, number? }`.
 * @fires {CustomEvent} jordle-list-end - The last word of a list was played: `{ results: { word, won, guesses }[] }`.
 * @fires {CustomEvent} jordle-hint - A hint was given: `{ used }`, the number so far in this game.
 * @fires {CustomEvent} jordle-share - A result was shared, copied, or shown for copying by hand: `{ text }`.
 * @fires {CustomEvent} jordle-result - The game, or the list, has ended; sent once. Its detail is `result`.
 * @fires {CustomEvent} jordle-error - A setting is bad, or there is no puzzle: `{ code, message }`.
 * @fires {CustomEvent} jordle-warning - Something went wrong that play survives: `{ code, message }`.
 * @attr report-url - Where a hand-in link leads. Default: `report.html` beside the page.
 * @csspart hand-in - The Hand in button.
 * @csspart welcome - The welcome screen.
 * @csspart logo - The picture beside the heading.
 * @csspart play-button - Its Play button.
 * @csspart instructions-button - Opens the help.
 * @csspart restart-button - Starts again.
 * @csspart next-button - Goes on to a list's next word.
 * @csspart clue - The clue above the grid.
 * @csspart remark - What the list has in brackets, beside the clue.
 * @csspart sound-button - Plays a word's sound.
 * @csspart about - A word's other right answers, note and link, once it is over.
 * @csspart statistics-button - Opens the statistics.
 * @csspart settings-button - Opens the settings.
 * @csspart hint-button - Gives a hint.
 * @csspart review-button - Opens the coach's review.
 * @csspart practise-button - After a list, opens the words that were missed as flashcards.
 * @csspart share-button - Shares the result.
 * @csspart archive-button - Opens a daily game's archive.
 * @csspart day - Each day in the archive. One that was played also carries `correct` if solved, or else `present`, and `lost` if it is over, and `late` if it does not count.
 * @csspart status - The status line.
 * @csspart grid - The grid.
 * @csspart board - Each of several boards. One that is solved also carries `solved`.
 * @csspart remaining - The number of words that the adversary has left.
 * @csspart tile - Each tile. A marked one also carries `correct`, `present` or `absent`.
 * @csspart keyboard - The on-screen keyboard.
 * @csspart key - Each key. A marked one also carries `correct`, `present` or `absent`.
 * @csspart key-mark - With several boards, a key's cell for each. That of an unsolved board also carries `correct`, `present` or `absent`.
 * @cssprop --jordle-surface - The background.
 * @cssprop --jordle-text - Text, borders and focus rings.
 * @cssprop --jordle-accent - The main buttons.
 * @cssprop --jordle-accent-text - Text on them.
 * @cssprop --jordle-correct - A letter in the right place.
 * @cssprop --jordle-correct-text - Text on it.
 * @cssprop --jordle-present - A letter that is elsewhere in the word.
 * @cssprop --jordle-present-text - Text on it.
 * @cssprop --jordle-absent - A letter that is not in the word.
 * @cssprop --jordle-absent-text - Text on it.
 * @cssprop --jordle-key - A key that has no mark yet.
 * @cssprop --jordle-tile-size - The largest size of a tile.
 * @cssprop --jordle-radius - The rounding of corners.
 * @cssprop --jordle-width - The largest width.
 * @cssprop --jordle-height - The height.
 */
export class JordleGame extends GameElement {
  static override styles = [themeStyles, controlStyles, frameStyles, markStyles, keyboardStyles, gameStyles];

  static {
    defineSettings(this, jordleSchema);
  }

  /**
   * `random`; `daily` for one word a date; `list` for the own words in order, then a summary.
   * @attr mode
   * @default random
   */
  declare mode: JordleSettings['mode'];
  /**
   * An own list as text. The property also takes an array of words or of `{ word, clue?, date?, remark?, also?, image?, audio?, note?, link? }`.
   * @attr words
   */
  declare words: JordleSettings['words'];
  /**
   * Letters in a built-in word, 4 to 8. Own words bring their own length.
   * @attr word-length
   * @default 5
   */
  declare wordLength: number;
  /**
   * The language of the words. Default: `en`; for own words, as `lang`.
   * @attr word-lang
   */
  declare wordLang: string | undefined;
  /**
   * One fixed word. Restart plays it again.
   * @attr answer
   */
  declare answer: string | undefined;
  /**
   * Tries in a game, 1 to 12. With several boards, up to 20, and by default five more than `boards`.
   * @attr max-guesses
   * @default 6
   */
  declare maxGuesses: number;
  /**
   * Words to guess at once, 1 to 8. Each guess goes to every board that is not yet solved.
   * @attr boards
   * @default 1
   */
  declare boards: number;
  /**
   * No word is chosen: every guess gets the marks that leave the most words.
   * @attr adversary
   * @default false
   */
  declare adversary: boolean;
  /**
   * `on`: guesses must be words, where a built-in list fits. `off`: any letters. `auto`: on for built-in words and daily games.
   * @attr dictionary
   * @default auto
   */
  declare dictionary: JordleSettings['dictionary'];
  /**
   * `hard`: correct letters stay and found letters are used. `ultra`: a guess must fit every clue. The player can change it.
   * @attr difficulty
   * @default normal
   */
  declare difficulty: JordleSettings['difficulty'];
  /**
   * Pins a daily game to `YYYY-MM-DD`. Default: today.
   * @attr date
   */
  declare date: string | undefined;
  /**
   * The IANA zone whose midnight turns the day. Default: the player's.
   * @attr time-zone
   */
  declare timeZone: string | undefined;
  /**
   * The day of puzzle number 1. Default: a schedule's first date, else `2026-01-01`.
   * @attr start-date
   */
  declare startDate: string | undefined;
  /**
   * On a date that a schedule lacks: `none` says that there is no puzzle; `built-in` plays the built-in word.
   * @attr fallback
   * @default none
   */
  declare fallback: JordleSettings['fallback'];
  /**
   * Hints allowed in a game, up to 99.
   * @attr hints
   * @default 0
   */
  declare hints: number;
  /**
   * An own word without a sound gets a button that says it, if the device has a voice of its own for the language.
   * @attr speak
   * @default false
   */
  declare speak: boolean;
  /**
   * A link to add to shared text.
   * @attr share-url
   */
  declare shareUrl: string | undefined;
  /**
   * The on-screen keyboard: `auto` for the language's usual layout, `abc`, `none`, or `qwerty`, `azerty` or `qwertz` with the language's other letters added.
   * @attr keyboard
   * @default auto
   */
  declare keyboard: JordleSettings['keyboard'];
  /**
   * `required`: é is not e, and the accented letters get keys.
   * @attr accents
   * @default ignore
   */
  declare accents: JordleSettings['accents'];
  /**
   * `on`: a two-letter letter of the language, such as Welsh ll, is one tile. `auto`: on for built-in words, off for own.
   * @attr digraphs
   * @default auto
   */
  declare digraphs: JordleSettings['digraphs'];
  /**
   * `focus`: takes keys while it has the focus. `page`: also takes keys typed outside any control.
   * @attr key-scope
   * @default focus
   */
  declare keyScope: JordleSettings['keyScope'];

  readonly #game = new Controller(new GameHost(this, 'jordle', jordleSchema, 'words'));
  readonly #view = new View(this.#game);

  /** A frozen snapshot of how the player has done, also in mid-game: `{ game, heading, completed, score, total, milliseconds, items }`. */
  get result(): Result {
    return (
      this.#game.results.value?.result ??
      emptyResult('jordle', this.#game.host.settings.heading ?? 'Jordle', 1)
    );
  }

  /** A frozen snapshot: `{ phase, rows, draft, kind, date?, number? }`, and `answer` once the game is over, with `answers` for several boards. */
  get state(): JordleState {
    const { phase, session, input } = this.#game;
    const round = session?.state.round;
    const shown = phase === 'won' || phase === 'lost' ? round?.puzzle : undefined;
    return snapshot({
      phase,
      rows: round?.rows.map(toRow) ?? [],
      draft: input.draft().join(''),
      ...(round && identify(round.puzzle)),
      answer: shown?.word,
      answers: shown?.answers,
    });
  }

  /** Leaves the welcome screen. */
  play(): void {
    this.#game.host.leaveWelcome();
  }

  /** Clears the grid and deals the next word. */
  restart(): void {
    this.#game.restart();
  }

  /** In a list, goes on to the next word once this one is over. */
  next(): void {
    this.#game.next();
  }

  /** Plays a word as typing would, once the puzzle has loaded. Gives its marks, or rejects with `InvalidGuessException`. */
  guess(word: string): Promise<string> {
    this.play();
    return new Promise((resolve, reject) =>
      this.#game.send({ type: 'submit', word: String(word ?? ''), resolve, reject }),
    );
  }

  /** Moves the focus into the game, so that it takes keys. */
  override focus(options?: FocusOptions): void {
    this.focusFirst(['.board input'], options);
  }

  protected override render(): TemplateResult {
    this.showPhase(this.#game.phase);
    return this.#view.render();
  }
}
