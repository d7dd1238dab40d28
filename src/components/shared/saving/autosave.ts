import type { ReactiveController } from 'lit';
import type { Part, Stamped } from '../../../core/saves/record.js';
import type { SaveContext, SavedForm } from '../../../core/saves/saved-form.js';
import { SeriesStore } from '../../../core/saves/series-store.js';
import type { Session } from '../../../core/session.js';
import { clock } from '../../../platform/clock.js';
import { ANSWER_MS, RETRY_MS } from '../../../platform/waiting.js';
import { withTimeout } from '../../../platform/with-timeout.js';
import { chooseStore } from '../../../platform/stores.js';
import type { GameHost } from '../game-host.js';
import { nameOfCopy } from './slots.js';
import type StoreFaults from './store-faults.js';

type AnySession<State, Action, Rules> = Pick<
  Session<State, Action, Rules, { readonly type: string }>,
  'state' | 'rules' | 'dispatch' | 'subscribe'
>;

export interface SaveOwner<GameSession> {
  readonly host: GameHost;
  readonly session: GameSession | undefined;
  /** Names the series, unless `storage-key` does. */
  readonly seriesName: string;
  /** A way to play that has statistics of its own adds to that name, or to `storage-key`. */
  readonly loaded?: { readonly seriesSuffix?: string };
  readonly puzzleSettings: readonly string[];
}

interface Peer {
  readonly series: { readonly key: string; readonly store?: unknown };
  readonly slot?: string;
  receive(part: object): void;
}

/** The connected games of this page. Storage events reach only other tabs. */
const peers = new Set<Peer>();

/** Saves a session's game as it changes, and offers the session whatever is saved or arrives from elsewhere. */
export class Autosave<State, Action, Rules, Result, Saved extends Stamped>
  implements ReactiveController, Peer
{
  declare series: SeriesStore<Result, Saved>;
  declare slot?: string;
  readonly #owner: SaveOwner<AnySession<State, Action, Rules>>;
  readonly #form: SavedForm<State, Action, Rules, Result, Saved>;
  #followed?: AnySession<State, Action, Rules>;
  #firstRead?: Promise<unknown>;
  #isOpening = true;
  #faults?: Promise<StoreFaults>;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;
  #connection?: AbortController;

  constructor(
    owner: SaveOwner<AnySession<State, Action, Rules>>,
    form: SavedForm<State, Action, Rules, Result, Saved>,
  ) {
    this.#owner = owner;
    this.#form = form;
    this.series = this.#createSeries('');
    owner.host.element.addController(this);
  }

  get context(): SaveContext<Result, Saved> {
    return {
      record: this.series.record,
      now: clock.now(),
      isOpening: this.#isOpening,
      claim: (puzzle) => this.#claim(puzzle),
    };
  }

  hostConnected(): void {
    if (this.#isTaken(this.slot)) this.slot = undefined;
    peers.add(this);
    this.#connection = new AbortController();
    const refresh = ({ key }: Partial<StorageEvent>): void => {
      const own = this.series.key;
      if (key === undefined || key?.startsWith(own)) void this.#sync((key ?? own) === own);
    };
    addEventListener('storage', refresh, this.#connection);
    // A host's store sends no event, and a frozen page missed the browser's. This also retries a failed write.
    document.addEventListener('visibilitychange', refresh, this.#connection);
    refresh({});
  }

  hostDisconnected(): void {
    peers.delete(this);
    this.#connection?.abort();
    clearTimeout(this.#retry);
  }

  /** The game in hand goes along when the settings name another series. */
  hostUpdate(): void {
    const session = this.#session;
    if (session && this.followSettings()) this.#save(session.state, session.rules);
  }

  /** Starts to save the owner's session. Resolves once the store has been read. */
  follow(): Promise<unknown> | undefined {
    const { session } = this.#owner;
    if (session && session !== this.#followed) {
      const hasRead = !this.followSettings() && !this.#isOpening;
      this.#followed = session;
      this.#isOpening = true;
      session.subscribe(({ state, events }) => {
        if (!events.some(({ type }) => this.#form.savedAfter.includes(type))) return;
        this.hostUpdate();
        this.#save(state, session.rules);
        // A late subscriber hears of earlier states too, and those must all be saved first.
        if (state === session.state) this.restore();
      });
      this.restore();
      this.#isOpening = !hasRead;
    }
    return this.#firstRead;
  }

  /** Adds to the series. Resolves to whether the store has taken it. */
  write(part: Part<Result, Saved>): Promise<boolean> {
    const { series } = this;
    series.add(part);
    for (const peer of peers)
      if (peer !== this && peer.series.key === series.key && peer.series.store === series.store)
        peer.receive(part);
    return this.#sync();
  }

  receive(part: object): void {
    this.series.receive(part);
    this.restore();
  }

  /** Offers the session what the series holds. */
  restore(): void {
    const session = this.#session;
    this.#owner.host.prefer({ ...this.series.record.preferences });
    if (!session) return;
    for (const action of this.#form.restore(session.state, session.rules, this.context))
      session.dispatch(action);
  }

  /** There is none between a change of puzzle and the next `follow`. */
  get #session(): AnySession<State, Action, Rules> | undefined {
    return this.#followed === this.#owner.session ? this.#followed : undefined;
  }

  #createSeries(key: string): SeriesStore<Result, Saved> {
    const series = new SeriesStore(key, this.#form.format, {
      onRead: () => {
        if (series !== this.series) return;
        this.restore();
        this.#isOpening = false;
      },
      onFault: (fault) => void this.#loadFaults().then((faults) => faults.warnPage(fault)),
    });
    return series;
  }

  /** Opens the series and the store that the settings name. Says whether the series is another. */
  followSettings(): boolean {
    const { host, seriesName, loaded } = this.#owner;
    const key = `${host.game}:${host.settings.storageKey ?? seriesName}${loaded?.seriesSuffix ?? ''}`;
    const store = chooseStore(host.settings);
    const isOtherSeries = key !== this.series.key;
    if (isOtherSeries) [this.series, this.slot] = [this.#createSeries(key), undefined];
    if (store !== this.series.store) {
      this.series.store = store;
      this.#firstRead = this.#sync(true);
    }
    return isOtherSeries;
  }

  #isTaken(slot?: string): boolean {
    return [...peers].some(
      (peer) => peer !== this && peer.series.key === this.series.key && peer.slot === slot,
    );
  }

  #claim(puzzle: string): string {
    if (!this.slot?.startsWith(`${puzzle}:`)) {
      this.slot = `${puzzle}:${nameOfCopy(this.#owner.host, this.#owner.puzzleSettings)}`;
      for (let copy = 2; this.#isTaken(this.slot); copy++) this.slot = `${puzzle}:${copy}`;
    }
    return this.slot;
  }

  #save(state: State, rules: Rules): void {
    const part = this.#form.save(state, rules, this.context);
    if (part) void this.write(part);
  }

  /** Tries again later if the store fails, and tells the player if their play is not in it. */
  async #sync(isThorough = false): Promise<boolean> {
    const { series } = this;
    const { host } = this.#owner;
    const hasWorked = (await withTimeout(series.sync(isThorough), ANSWER_MS)) ?? false;
    clearTimeout(this.#retry);
    if (hasWorked || !series.store) {
      this.#failures = 0;
      if (host.notice) void this.#faults?.then((faults) => faults.dropNotice());
    } else if (host.element.isConnected) {
      this.#retry = setTimeout(() => void this.#sync(true), RETRY_MS * 2 ** this.#failures++);
      if (!series.isSaved) void this.#loadFaults().then((faults) => series.isSaved || faults.tellPlayer());
    }
    return hasWorked;
  }

  #loadFaults(): Promise<StoreFaults> {
    const { host } = this.#owner;
    return (this.#faults ??= host
      .needFile(() => import('./store-faults.js'))
      .then((module) => new module.default(host)));
  }
}
