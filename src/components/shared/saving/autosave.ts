import type { ReactiveController } from 'lit';
import type { Preferences, Stamped } from '../../../core/saves/record.js';
import type { SavedForm } from '../../../core/saves/saved-form.js';
import type { Session } from '../../../core/session.js';
import { clock } from '../../../platform/clock.js';
import type { GameHost } from '../game-host.js';
import { SaveStore } from './save-store.js';

type AnySession<State, Action, Rules> = Pick<
  Session<State, Action, Rules, { readonly type: string }>,
  'state' | 'rules' | 'dispatch' | 'subscribe'
>;

export interface SaveOwner<GameSession> {
  readonly host: GameHost;
  readonly session: GameSession | undefined;
  /** Names the series, unless `storage-key` does. */
  readonly seriesName: string;
}

/** Saves a session's game as it changes, and offers the session whatever is saved or arrives from elsewhere. */
export class Autosave<State, Action, Rules, Result, Saved extends Stamped> implements ReactiveController {
  readonly store: SaveStore<Result, Saved>;
  readonly #owner: SaveOwner<AnySession<State, Action, Rules>>;
  readonly #form: SavedForm<State, Action, Rules, Result, Saved>;
  #followed?: AnySession<State, Action, Rules>;

  constructor(
    owner: SaveOwner<AnySession<State, Action, Rules>>,
    form: SavedForm<State, Action, Rules, Result, Saved>,
  ) {
    this.#owner = owner;
    this.#form = form;
    this.store = new SaveStore(owner.host, form.format, () => this.#restore());
    owner.host.element.addController(this);
  }

  /** Starts to save the owner's session. Resolves once the store has been read. */
  follow(): Promise<void> | undefined {
    const { session, seriesName } = this.#owner;
    if (!session || session === this.#followed) return this.store.firstRead;
    this.#followed = session;
    this.store.open(seriesName);
    session.subscribe(({ state, events }) => {
      if (!events.some(({ type }) => this.#form.savedAfter.includes(type))) return;
      this.hostUpdate();
      this.#save(state, session.rules);
      this.#restore();
    });
    this.#restore();
    return this.store.firstRead;
  }

  /** The game in hand goes along when the settings name another series. */
  hostUpdate(): void {
    const session = this.#session;
    if (!session || !this.store.open(this.#owner.seriesName)) return;
    this.#save(session.state, session.rules);
  }

  /** Keeps a choice from the settings panel. Before the first move, it waits in memory. */
  keepPreferences(choice: Preferences): void {
    const { store } = this;
    const part = { preferences: { ...store.record.preferences, ...choice, at: store.nextTime } };
    if (Object.keys(store.games).length) store.write(part);
    else store.hold(part);
  }

  /** There is none between a change of puzzle and the next `follow`. */
  get #session(): AnySession<State, Action, Rules> | undefined {
    return this.#followed === this.#owner.session ? this.#followed : undefined;
  }

  #save(state: State, rules: Rules): void {
    const part = this.#form.save(state, rules, this.store);
    if (part) this.store.write(part);
  }

  #restore(): void {
    const { store } = this;
    const session = this.#session;
    this.#owner.host.prefer({ ...store.record.preferences });
    if (!session) return;
    for (const action of this.#form.restore(session.state, session.rules, store, clock.now()))
      session.dispatch(action);
  }
}
