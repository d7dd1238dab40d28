import { InvalidGuessException } from '../../core/jordle/invalid-guess.js';
import { editDraft } from '../../core/jordle/round.js';
import type { Edit, Submit } from '../../core/jordle/state.js';
import { english, type Tile } from '../../core/language/alphabet.js';
import type { GameContext } from './context.js';

/** A program's guess, with the two ends of its promise. */
export interface Guess extends Submit {
  readonly resolve: (marks: string) => void;
  readonly reject: (error: InvalidGuessException) => void;
}

export type Input = Edit | Submit | Guess;

export const toInput = (key: string): Input =>
  key === 'Enter'
    ? { type: 'submit' }
    : key === 'Backspace'
      ? { type: 'erase' }
      : { type: 'type', text: key };

/** Passes keys and guesses to the session in order, and holds them while the puzzle loads. */
export class InputQueue {
  #waiting: Input[] = [];
  readonly #game: GameContext;

  constructor(game: GameContext) {
    this.#game = game;
  }

  /**
   * The row being typed. While the puzzle loads, that includes the waiting keys up to the first Enter.
   * @param composing What an input method is still putting together, such as a Korean syllable.
   */
  draft(composing = ''): readonly Tile[] {
    const { session, host } = this.#game;
    const { answer, alphabet = english, draft = [] } = session?.state.round ?? {};
    let shown = draft;
    for (const input of [...this.#waiting, { type: 'type', text: composing } as const]) {
      if (input.type === 'submit') break;
      shown = editDraft(shown, input, answer?.length ?? host.settings.wordLength, alphabet);
    }
    return shown;
  }

  /** Whether the player has submitted a word that must wait for the puzzle. */
  get isHoldingWord(): boolean {
    return this.#waiting.some((input) => input.type === 'submit' && !('reject' in input));
  }

  add(input: Input): void {
    this.#waiting.push(input);
  }

  /** A program's guesses still wait for the next puzzle. */
  dropKeys(): void {
    this.#waiting = this.#waiting.filter((input) => 'reject' in input);
  }

  /** Keys are kept for a retry, but a promise must not hang on a click that may never come. */
  rejectGuesses(message: string): void {
    this.#waiting = this.#waiting.filter(
      (input) => !('reject' in input) || input.reject(new InvalidGuessException('closed', message)),
    );
  }

  /** The next input, if the game can take it now. */
  take(): Input | undefined {
    return /playing|won|lost/.test(this.#game.phase) ? this.#waiting.shift() : undefined;
  }
}
