import { snapshot } from '../../core/freeze.js';
import { resultOf } from '../../core/jordle/result.js';
import { slotOf } from '../../core/jordle/saved-form.js';
import type { Round, Rules } from '../../core/jordle/state.js';
import { emptyResult, type Result } from '../../core/results/result.js';
import { offerResults } from '../shared/results.js';
import type { GameContext } from './context.js';

/** The word game's `result`. Built-in words need it only once a guess has been made. */
export default class WordResults {
  readonly host: GameContext['host'];
  readonly #game: GameContext;
  readonly #send: (result: Result) => void;

  constructor(game: GameContext) {
    this.host = game.host;
    this.#game = game;
    this.#send = offerResults(this);
  }

  get result(): Result {
    const { session } = this.#game;
    const round = session?.state.round;
    return snapshot(round ? this.#resultOf(round, session.rules) : emptyResult('jordle', this.#heading, 0));
  }

  get wordLang(): string {
    return this.#game.session?.rules.source.alphabet.lang ?? 'en';
  }

  /** For a round that is over. In a list, only the last one ends the game. */
  report(round: Round): void {
    const { session } = this.#game;
    const result = session && this.#resultOf(round, session.rules);
    if (result?.completed) this.#send(result);
  }

  get #heading(): string {
    return this.host.settings.heading ?? 'Jordle';
  }

  #resultOf(round: Round, rules: Rules): Result {
    const context = this.#game.saving.value?.context;
    const saved = context?.record.games[slotOf(round.puzzle, rules, context)];
    return resultOf(round, rules, this.#heading, (saved?.id === round.id && saved.milliseconds) || 0);
  }
}
