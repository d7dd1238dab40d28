import type { TemplateResult } from 'lit';
import type { Verdict } from '../../core/answers/check-answer.js';
import { flashcardSchema, type FlashcardSettings } from '../../core/flashcards/settings.js';
import { snapshot } from '../../core/freeze.js';
import type { Result } from '../../core/results/result.js';
import { GameHost } from '../shared/game-host.js';
import { GridElement } from '../shared/grid-game/grid-element.js';
import { defineSettings } from '../shared/settings.js';
import { aboutStyles } from '../shared/styles/about.styles.js';
import { controlStyles } from '../shared/styles/controls.styles.js';
import { frameStyles } from '../shared/styles/frame.styles.js';
import { soundStyles } from '../shared/styles/sound.styles.js';
import { themeStyles } from '../shared/styles/theme.styles.js';
import { flashcardStyles } from './card.styles.js';
import { Controller } from './controller.js';
import { flashcardControlStyles } from './controls.styles.js';
import type { FlashcardsState } from './events.js';
import { flashcardsLayoutStyles } from './jordle-flashcards.styles.js';
import { optionsOf, questionOf } from './question.js';
import { View } from './view.js';

/**
 * Flashcards that teach a list, and bring each word back when it is due.
 *
 * @tag jordle-flashcards
 * @slot instructions - Replaces the help text.
 * @slot tools - The page's own buttons, at the end of the title bar and on the welcome screen.
 * @slot finish - Shows when a lesson ends.
 * @fires {CustomEvent} flashcards-start - A lesson is in play: `{ words, resumed }`. `words` is a count.
 * @fires {CustomEvent} flashcards-answer - A card was answered: `{ word, given, verdict }`. `given` is empty for "I don't know", and for a card that was turned over.
 * @fires {CustomEvent} flashcards-end - The lesson is over: `{ words, missed, milliseconds }`. `missed` lists the words with a mistake.
 * @fires {CustomEvent} jordle-result - The game has ended; sent once. Its detail is `result`.
 * @fires {CustomEvent} flashcards-error - A setting is bad, or there are no cards: `{ code, message }`.
 * @fires {CustomEvent} flashcards-warning - Something went wrong that play survives, such as a sound that failed: `{ code, message }`.
 * @attr report-url - Where a hand-in link leads. Default: `report.html` beside the page.
 * @csspart hand-in - The Hand in button.
 * @csspart welcome - The welcome screen.
 * @csspart logo - The picture beside the heading.
 * @csspart play-button - Its Play button.
 * @csspart instructions-button - Opens the help.
 * @csspart statistics-button - Shows where each word stands.
 * @csspart restart-button - Starts again.
 * @csspart progress - How far the lesson is.
 * @csspart counts - How many words are due, new, learning and known.
 * @csspart card - The card. It may also carry `right` or `wrong`.
 * @csspart prompt - The text to answer from.
 * @csspart answer - The answer, once it is shown.
 * @csspart given - A wrong answer, over the right one.
 * @csspart about - The row's other answers, note and link.
 * @csspart sound-button - Plays the word.
 * @csspart status - What to do, or how it went.
 * @csspart option - Each option. It may also carry `right` or `wrong`.
 * @csspart field - The field for a typed answer.
 * @csspart key - Each special letter under it.
 * @csspart check-button - Has that answer judged.
 * @csspart skip-button - "I don't know".
 * @csspart hint-button - Goes on without sound.
 * @csspart turn-button - Turns the card over.
 * @csspart known-button - "I knew it".
 * @csspart missed-button - "Not yet".
 * @csspart next-button - Goes to the next card.
 * @csspart result - The summary of a lesson.
 * @csspart practise-button - Starts a lesson of the words that were missed.
 * @csspart again-button - Starts the next lesson.
 * @cssprop --jordle-surface - The background.
 * @cssprop --jordle-text - Text, borders and focus rings.
 * @cssprop --jordle-accent - The main buttons.
 * @cssprop --jordle-accent-text - Text on them.
 * @cssprop --jordle-correct - A right answer, and the progress.
 * @cssprop --jordle-radius - The rounding of corners.
 * @cssprop --jordle-width - The largest width.
 * @cssprop --jordle-height - The height.
 */
export class JordleFlashcards extends GridElement {
  static override styles = [
    themeStyles,
    controlStyles,
    frameStyles,
    soundStyles,
    aboutStyles,
    flashcardStyles,
    flashcardControlStyles,
    flashcardsLayoutStyles,
  ];

  static {
    defineSettings(this, flashcardSchema);
  }

  /**
   * `learn` takes a few words at a time from seeing to choosing to typing. `flip`, `choose`, `type` and `listen` go through the list once.
   * @attr mode
   * @default learn
   */
  declare mode: FlashcardSettings['mode'];
  /**
   * What the player must give: the `word`, the `clue`, or `both` in turn.
   * @attr ask
   * @default word
   */
  declare ask: FlashcardSettings['ask'];
  /**
   * Takes the words in a random order.
   * @attr shuffle
   * @default false
   */
  declare shuffle: boolean;

  readonly #game = new Controller(new GameHost(this, 'flashcards', flashcardSchema, 'words'));
  readonly #view = new View(this.#game);

  /** A frozen snapshot of how the player has done, also in mid-game: `{ game, heading, completed, score, total, milliseconds, items }`. */
  get result(): Result {
    return snapshot(this.#game.result);
  }

  /** A frozen snapshot: `{ phase, exercise, ask, stage, prompt, options, answer, verdict, left, counts }`. `answer` is `null` until the card shows it. */
  get state(): FlashcardsState {
    const game = this.#game;
    const { phase, session, progress } = game;
    const question = phase === 'playing' ? questionOf(game) : undefined;
    return snapshot({
      phase,
      exercise: question?.exercise ?? null,
      ask: question?.side ?? null,
      stage: question?.stage ?? null,
      prompt: question?.prompt.text.replace(/[\u2068\u2069]/g, '') ?? null,
      options: question ? optionsOf(question) : [],
      answer: question?.isOpen ? question.answer : null,
      verdict: question?.verdict ?? null,
      left: session?.state.queue.length ?? 0,
      counts: progress.counts,
    });
  }

  /** Leaves the welcome screen. */
  play(): void {
    this.#game.play();
  }

  /** Starts another lesson. What is known of each word is kept. */
  restart(): void {
    this.#game.restart();
  }

  /** Answers the card in hand, in any mode; empty text is "I don't know". Gives the verdict, or `undefined` if that was no attempt, as a correction is not. */
  answer(text: string): Verdict | undefined {
    const events = this.#game.act({ type: 'answer', text: String(text ?? '') });
    return events.find((event) => event.type === 'answer')?.verdict;
  }

  /** Goes on from a card that is new or has been answered, or turns one over. */
  next(): void {
    this.#game.act({ type: 'next' });
  }

  /** Moves the focus into the game. */
  override focus(options?: FocusOptions): void {
    this.focusFirst(['.main', '.summary', '.middle [tabindex]'], options);
  }

  protected override render(): TemplateResult {
    this.showPhase(this.#game.phase);
    return this.#view.render();
  }
}
