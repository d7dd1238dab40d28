import { html } from 'lit';
import { resultOf } from '../../core/concentration/result.js';
import type { ConcentrationSettings } from '../../core/concentration/settings.js';
import { concentrationSavedForm, nameOfBoard } from '../../core/concentration/saved-form.js';
import type { Action, GameEvent, Play, Rules, SavedBoard } from '../../core/concentration/state.js';
import { formatDuration } from '../../core/duration.js';
import { snapshot } from '../../core/freeze.js';
import { emptyResult, type Result } from '../../core/results/result.js';
import type { Best } from '../../core/saves/concentration.js';
import type { Session } from '../../core/session.js';
import { bestMessages } from '../../i18n/en/best.js';
import type { GameHost } from '../shared/game-host.js';
import { offerResults } from '../shared/results.js';
import { Autosave, type SaveOwner } from '../shared/saving/autosave.js';

type Owner = SaveOwner<Session<Play, Action, Rules, GameEvent>> & {
  readonly host: GameHost<ConcentrationSettings>;
};

/** Saves the card game, and knows its result and the best moves and time for each board. */
export default class Saving extends Autosave<Play, Action, Rules, Best, SavedBoard> {
  readonly host: Owner['host'];
  readonly #owner: Owner;
  readonly #send: (result: Result) => void;

  constructor(owner: Owner) {
    super(owner, concentrationSavedForm);
    this.host = owner.host;
    this.#owner = owner;
    this.#send = offerResults(this);
  }

  get result(): Result {
    const { session, seriesName } = this.#owner;
    return snapshot(
      session ? resultOf(session.state, seriesName) : emptyResult('concentration', seriesName, 0),
    );
  }

  get wordLang(): string {
    return this.host.settings.wordLang ?? this.host.localizer.requested;
  }

  report(play: Play): void {
    this.#send(resultOf(play, this.#owner.seriesName));
  }

  get boardName(): string {
    const { session } = this.#owner;
    return session ? nameOfBoard(session.state, session.rules) : '';
  }

  /** The board's records, for the end of a game. */
  render(): unknown {
    const { host, session } = this.#owner;
    const best: Best | undefined = this.series.record.results[this.boardName];
    if (!best || session?.rules.players !== 1) return undefined;
    const time = formatDuration(best.milliseconds);
    return html`<span>${host.localizer.for(bestMessages)('best', { count: best.moves, time })}</span>`;
  }
}
