import { jordleSavedForm } from '../../core/jordle/saved-form.js';
import type { JordleSettings } from '../../core/jordle/settings.js';
import type { Action, GameEvent, Play, Rules, SavedRound } from '../../core/jordle/state.js';
import { type Result, type Statistics, Tally } from '../../core/jordle/statistics.js';
import type { Session } from '../../core/session.js';
import type { GameHost } from '../shared/game-host.js';
import { Autosave, type SaveOwner } from '../shared/saving/autosave.js';

type Owner = SaveOwner<Session<Play, Action, Rules, GameEvent>> & { readonly host: GameHost<JordleSettings> };

/** Saves the word game, and works out its statistics. */
export default class Saving extends Autosave<Play, Action, Rules, Result, SavedRound> {
  readonly #owner: Owner;
  #counted?: { tally: Tally; log: readonly unknown[]; length: number };

  constructor(owner: Owner) {
    super(owner, jordleSavedForm);
    this.#owner = owner;
  }

  /** Counts only what is new since the last time, so that a guess costs the same however long the history. */
  get statistics(): Statistics {
    const { session, host } = this.#owner;
    const { record, resultLog } = this.series;
    const today = session?.state.today ?? '';
    const last = this.#counted;
    const goesOn =
      last?.log === resultLog &&
      last.tally.today === today &&
      resultLog.slice(last.length).every((result) => result && last.tally.add(result));
    const tally = goesOn ? last.tally : new Tally(Object.values(record.results), today);
    this.#counted = { tally, log: resultLog, length: resultLog.length };
    return tally.summarize(host.settings.maxGuesses, session?.rules.mode.calendar?.lastDue(today, record));
  }

  /** Counts a long history as it loads, and not at the first win. */
  override async follow(): Promise<unknown> {
    await super.follow();
    return this.statistics;
  }
}
