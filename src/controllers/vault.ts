import type { ReactiveController } from 'lit';
import {
  emptyRecord,
  type Format,
  mergeRecords,
  parseRecord,
  type SeriesRecord,
  type Stamped,
} from '../core/saves/record.js';
import type { Store } from '../core/settings.js';
import { clock } from '../platform/clock.js';
import { chooseStore } from '../platform/stores.js';
import type { Shell } from './shell.js';

const WARNINGS = {
  'storage-refused': 'Storage cannot be used, so this game is not saved.',
  'storage-damaged': 'The stored data is damaged. It is left as it is, and play goes on without it.',
  'storage-newer':
    'The stored data comes from a newer version. It is left as it is, and play goes on without it.',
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
export class Vault<Result, Saved extends Stamped> implements ReactiveController, Peer {
  record: SeriesRecord<Result, Saved> = emptyRecord;
  series = '';
  key = '';
  store?: Store;
  slot?: string;
  readonly #shell: Shell;
  readonly format: Format<Result, Saved>;
  readonly #onChange: () => void;
  readonly #warned = new Set<string>();
  #hasWritten = false;
  #work: Promise<void> = Promise.resolve();
  #connection?: AbortController;

  /** @param onChange Called when the record gains something from elsewhere. */
  constructor(shell: Shell, format: Format<Result, Saved>, onChange: () => void) {
    this.#shell = shell;
    this.format = format;
    this.#onChange = onChange;
    shell.host.addController(this);
  }

  /** A time for something new. It is later than all in the record, even if the clock was put back. */
  get now(): number {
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
      if (this.key && (key === undefined || key?.startsWith(this.key))) this.#exchange(false);
    };
    addEventListener('storage', refresh, this.#connection);
    // A host's store sends no event, and a page that was frozen missed those of the browser's.
    document.addEventListener('visibilitychange', () => document.hidden || refresh({}), this.#connection);
    refresh({});
  }

  hostDisconnected(): void {
    peers.delete(this);
    this.#connection?.abort();
  }

  /** Follows the settings to a series and a store. Resolves once that store has been read. */
  open(defaultSeries: string): Promise<void> {
    const { settings, game } = this.#shell;
    const series = settings.storageKey ?? defaultSeries;
    const store = chooseStore(settings);
    if (series !== this.series || store !== this.store) {
      if (series !== this.series)
        [this.record, this.#hasWritten, this.slot] = [emptyRecord, false, undefined];
      Object.assign(this, { series, store, key: `${game}:${series}` });
      this.#work = Promise.resolve();
      this.#exchange(this.#hasWritten);
    }
    return this.#work;
  }

  /** A slot for a puzzle that no other game on the page holds: the element's `id`, or the first free number. */
  claim(puzzle: string): string {
    const isFree = (slot: string): boolean =>
      ![...peers].some((peer) => peer !== this && peer.key === this.key && peer.slot === slot);
    if (!this.slot?.startsWith(`${puzzle}:`)) {
      const { id } = this.#shell.host;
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
    this.#hasWritten = true;
    this.#exchange(true);
    for (const peer of peers) {
      if (peer !== this && peer.key === this.key && peer.store === this.store) peer.receive(this.record);
    }
  }

  receive(record: object): void {
    this.hold(record);
    this.#onChange();
    this.#shell.update();
  }

  /** Reads the store and merges; then, if asked, writes the result. Never writes over what it could not read. */
  #exchange(shouldWrite: boolean): void {
    const { store, key, record: mine } = this;
    if (!store) return;
    const exchange = async (): Promise<void> => {
      for (const place of [key, `${key}:spare`]) {
        const value: unknown = (await store.get(place)) ?? undefined;
        const text = typeof value === 'string' || value === undefined ? value : JSON.stringify(value);
        const stored = text === undefined ? emptyRecord : parseRecord(text, this.format);
        if (typeof stored === 'string') {
          this.#warn(`storage-${stored}`);
          continue;
        }
        const isOpen = key === this.key;
        if (isOpen && text) this.receive(stored);
        const merged = JSON.stringify(isOpen ? this.record : mergeRecords(mine, stored, this.format));
        // Consent may have been withdrawn while the store was being read.
        if (shouldWrite && merged !== text && this.store) await store.set(place, merged);
        return;
      }
    };
    this.#work = this.#work.then(exchange).catch(() => this.#warn('storage-refused'));
  }

  #warn(code: keyof typeof WARNINGS): void {
    if (!this.#warned.has(code))
      this.#shell.report('warning', { code, attribute: 'storage', message: WARNINGS[code] });
    this.#warned.add(code);
  }
}
