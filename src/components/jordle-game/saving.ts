import { jordleSavedForm } from '../../core/jordle/saved-form.js';
import type { JordleSettings } from '../../core/jordle/settings.js';
import type { Action, GameEvent, Play, Rules, SavedRound } from '../../core/jordle/state.js';
import { type Result, type Statistics, summarize } from '../../core/jordle/statistics.js';
import type { Session } from '../../core/session.js';
import type { GameHost } from '../shared/game-host.js';
import { Autosave, type SaveOwner } from '../shared/saving/autosave.js';

type Owner = SaveOwner<Session<Play, Action, Rules, GameEvent>> & { readonly host: GameHost<JordleSettings> };

/** Saves the word game, and works out its statistics. */
export default class Saving extends Autosave<Play, Action, Rules, Result, SavedRound> {
  readonly #owner: Owner;

  constructor(owner: Owner) {
    super(owner, jordleSavedForm);
    this.#owner = owner;
  }

  get statistics(): Statistics {
    const { session, host } = this.#owner;
    const lastDue = session?.rules.mode.calendar?.series.before(session.state.today);
    return summarize(Object.values(this.store.record.results), host.settings.maxGuesses, lastDue);
  }
}
