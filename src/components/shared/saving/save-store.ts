import type { ReactiveController } from 'lit';
import {
  emptyRecord,
  type Format,
  mergeRecords,
  parseRecord,
  type SeriesRecord,
  type Stamped,
} from '../../../core/saves/record.js';
import type { SavedGames } from '../../../core/saves/saved-form.js';
import type { Store } from '../../../core/settings.js';
import { clock } from '../../../platform/clock.js';
import { chooseStore } from '../../../platform/stores.js';
import type { GameHost } from '../game-host.js';

const WARNINGS = {
  refused: 'Storage cannot be used, so this game is not saved.',
  damaged: 'The stored data is damaged. It is left as it is.',
  newer: 'The stored data is from a newer version. It is left as it is.',
};

interface Peer {
  readonly key: string;
  readonly store?: Store;
  /** The slot of its saved game. */
  readonly slot?: string;
  receive(record: object): void;
}

/** The connected games of this page. Storage events reach only other tabs. */
const peers = new Set<Peer>();

/** One series' record: always in memory, and in the store as far as that allows. Play never waits for it. */
export class SaveStore<Result, Saved extends Stamped> implements ReactiveController, Peer, SavedGames<Saved> {
  record: SeriesRecord<Result, Saved> = emptyRecord;
  key = '';
  store?: Store;
  slot?: string;
  /** Resolves once the store has been read. */
  firstRead?: Promise<void>;
  readonly #host: GameHost;
  readonly format: Format<Result, Saved>;
  readonly #onChange: () => void;
  readonly #warned = new Set<string>();
  /** Counts the player's changes. The store is not written to before the first. */
  #writes = 0;
  /** How many of them the store has taken. */
  #kept = 0;
  #connection?: AbortController;

  /** @param onChange Called when the record gains something from elsewhere. */
  constructor(host: GameHost, format: Format<Result, Saved>, onChange: () => void) {
    this.#host = host;
    this.format = format;
    this.#onChange = onChange;
    host.element.addController(this);
  }

  get games(): SavedGames<Saved>['games'] {
    return this.record.games;
  }

  /** A time for something new. It is later than all in the record, even if the clock was put back. */
  get nextTime(): number {
    const { games, preferences } = this.record;
    return Math.max(
      clock.now(),
      ...[...Object.values(games), preferences].map((item) => (item?.at ?? 0) + 1),
    );
  }

  hostConnected(): void {
    const isTaken = [...peers].some((peer) => peer.key === this.key && peer.slot === this.slot);
    if (isTaken) this.slot = undefined;
    peers.add(this);
    this.#connection = new AbortController();
    const refresh = ({ key }: Partial<StorageEvent>): void => {
      if (key === undefined || key?.startsWith(this.key)) void this.#exchange();
    };
    addEventListener('storage', refresh, this.#connection);
    // A host's store sends no event, and a frozen page missed the browser's. This also retries a failed write.
    document.addEventListener('visibilitychange', refresh, this.#connection);
    refresh({});
  }

  hostDisconnected(): void {
    peers.delete(this);
    this.#connection?.abort();
  }

  /** Follows the settings to a series and a store. Says whether the series is another. */
  open(defaultSeries: string): boolean {
    const { settings, game } = this.#host;
    const key = `${game}:${settings.storageKey ?? defaultSeries}`;
    const store = chooseStore(settings);
    const isOtherSeries = key !== this.key;
    if (isOtherSeries || store !== this.store) {
      if (isOtherSeries) [this.record, this.#writes, this.slot] = [emptyRecord, 0, undefined];
      this.key = key;
      this.store = store;
      this.#kept = 0;
      this.firstRead = this.#exchange();
    }
    return isOtherSeries;
  }

  /** A slot for a puzzle that no other game on the page holds: the element's `id`, or the first free number. */
  claim(puzzle: string): string {
    const isFree = (slot: string): boolean =>
      ![...peers].some((peer) => peer !== this && peer.key === this.key && peer.slot === slot);
    if (!this.slot?.startsWith(`${puzzle}:`)) {
      const { id } = this.#host.element;
      this.slot = `${puzzle}:${id ? `#${id}` : 1}`;
      for (let copy = 2; !isFree(this.slot); copy++) this.slot = `${puzzle}:${copy}`;
    }
    return this.slot;
  }

  /** Adds to the record in memory. It is stored with the next `write`. */
  hold(part: Partial<SeriesRecord<Result, Saved>>): void {
    this.record = mergeRecords(this.record, part, this.format);
  }

  write(part: Partial<SeriesRecord<Result, Saved>>): void {
    this.hold(part);
    this.#writes++;
    void this.#exchange();
    for (const peer of peers) {
      if (peer !== this && peer.key === this.key && peer.store === this.store) peer.receive(this.record);
    }
  }

  receive(record: object): void {
    this.hold(record);
    this.#onChange();
    this.#host.update();
  }

  /**
   * Reads the store and merges; then writes whatever the store lacks, but never over what it could not read.
   * Exchanges do not queue, so a call that hangs holds up no later one.
   */
  async #exchange(): Promise<void> {
    const { store, key, format, record: mine } = this;
    const writesBefore = this.#writes;
    if (!store) return;
    try {
      // The spare is always read: a store may have given rubbish just once, on a day that counts.
      const places = [key, `${key}:spare`];
      const values: unknown[] = await Promise.all(places.map(async (place) => store.get(place)));
      let target: [string, SeriesRecord<Result, Saved>] | undefined;
      values.forEach((value, index) => {
        const stored = value
          ? parseRecord(typeof value === 'string' ? value : JSON.stringify(value), format)
          : emptyRecord;
        if (typeof stored === 'string') return target || this.#warn(stored);
        target ??= [places[index], stored];
        if (value && key === this.key) this.receive(stored);
      });
      // A record that the page has deleted stays so until the next move.
      const isDue = writesBefore && (values.some(Boolean) || writesBefore !== this.#kept);
      // Consent may have been withdrawn while the store was being read.
      if (!target || !isDue || !this.store) return;
      const [place, stored] = target;
      const writes = this.#writes;
      const merged = JSON.stringify(mergeRecords(stored, key === this.key ? this.record : mine, format));
      if (merged !== JSON.stringify(stored)) await store.set(place, merged);
      this.#kept = writes;
      // A slow write may have landed on top of a newer one.
      if (writes !== this.#writes) await this.#exchange();
    } catch {
      this.#warn('refused');
    }
  }

  #warn(fault: keyof typeof WARNINGS): void {
    if (this.#warned.has(fault)) return;
    this.#warned.add(fault);
    this.#host.report('warning', {
      code: `storage-${fault}`,
      attribute: 'storage',
      message: WARNINGS[fault],
    });
  }
}
