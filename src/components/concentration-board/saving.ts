import { html } from 'lit';
import { concentrationSavedForm, nameOfBoard } from '../../core/concentration/saved-form.js';
import type { Action, GameEvent, Play, Rules, SavedBoard } from '../../core/concentration/state.js';
import { formatDuration } from '../../core/duration.js';
import type { Best } from '../../core/saves/concentration.js';
import type { Session } from '../../core/session.js';
import { bestMessages } from '../../i18n/en/best.js';
import { Autosave, type SaveOwner } from '../shared/saving/autosave.js';

type Owner = SaveOwner<Session<Play, Action, Rules, GameEvent>>;

/** Saves the card game, and knows the best moves and time for each board. */
export default class Saving extends Autosave<Play, Action, Rules, Best, SavedBoard> {
  readonly #owner: Owner;

  constructor(owner: Owner) {
    super(owner, concentrationSavedForm);
    this.#owner = owner;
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
