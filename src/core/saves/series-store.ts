import type { Store } from '../settings.js';
import {
  addNews,
  createRecord,
  findNews,
  type Format,
  formatRecord,
  type Part,
  parseRecord,
  type SeriesRecord,
  type Stamped,
} from './record.js';

/** A stored text longer than this is not rewritten for a move, so that a move's cost does not grow with history. */
const LONG_TEXT = 32_000;

export type StoreFault = 'refused' | 'damaged' | 'newer';

export interface StoreListener {
  /** The store has been read, and the record has whatever it held. */
  onRead(): void;
  onFault(fault: StoreFault): void;
}

/** What one key held when it was last read or written. Without `record`, it must be left as it is. */
interface Place<Result, Saved> {
  readonly text?: string;
  readonly record?: SeriesRecord<Result, Saved>;
}

/**
 * One series: always whole in memory, and in a store as far as that allows. Play never waits for it, and
 * nothing is written without reading first. Moves go under the main key, or under `<key>:spare` while the
 * main one is long or cannot be read.
 */
export class SeriesStore<Result, Saved extends Stamped> {
  declare readonly key: string;
  declare readonly format: Format<Result, Saved>;
  readonly record: SeriesRecord<Result, Saved> = createRecord();
  /** Each result as it came, so that statistics need not count them all again. `undefined`: one was replaced. */
  readonly resultLog: (Result | undefined)[] = [];
  readonly #listener: StoreListener;
  #store?: Store;
  /** The main key, then the spare. */
  #places: Place<Result, Saved>[] = [];
  /** What the main key lacks. */
  #recent: SeriesRecord<Result, Saved> = createRecord();
  /** Counts the player's changes. The store is not written to before the first. */
  #changes = 0;
  /** How many of them the store has taken. */
  #kept = 0;

  constructor(key: string, format: Format<Result, Saved>, listener: StoreListener) {
    this.key = key;
    this.format = format;
    this.#listener = listener;
  }

  get store(): Store | undefined {
    return this.#store;
  }

  /** A new store gets what was played under the old one, at the next `sync`. */
  set store(store: Store | undefined) {
    this.#store = store;
    this.#places = [];
    this.#kept = 0;
  }

  /** Whether the store has all that the player has done. */
  get isSaved(): boolean {
    return this.#kept === this.#changes;
  }

  /** Adds something from the store, or from another game on the page. */
  receive(part: Part<Result, Saved>): void {
    const { record, format } = this;
    const news = findNews(record, part, format);
    for (const [name, result] of Object.entries(news?.results ?? {}))
      this.resultLog.push(record.results[name] ? undefined : result);
    addNews(record, news);
    addNews(this.#recent, news);
  }

  /** Adds something that the player has done, for the next `sync` to store. */
  add(part: Part<Result, Saved>): void {
    this.#changes++;
    this.receive(part);
  }

  /**
   * Reads the store and merges, then writes what it lacks. Resolves to whether that worked. Calls do not queue, so
   * one that hangs holds up no later one.
   * @param isThorough Also reads a long main key, and empties a long spare into it.
   */
  async sync(isThorough = false): Promise<boolean> {
    const store = this.#store;
    if (!store) return false;
    const keys = [this.key, `${this.key}:spare`];
    const changesBefore = this.#changes;
    try {
      const values: unknown[] = await Promise.all(
        keys.map(async (key, index) =>
          index || isThorough || !this.#isLong(0) ? store.get(key) : this.#places[0].text,
        ),
      );
      // Consent may have been withdrawn meanwhile.
      if (store !== this.#store) return false;
      values.forEach((value, index) => this.#read(index, value));
      this.#listener.onRead();
      // A record that the page has deleted stays so until the next move.
      if (!changesBefore || !(values.some(Boolean) || changesBefore > this.#kept)) return true;

      const changes = this.#changes;
      const [index, text] = this.#nextWrite(isThorough) ?? [];
      if (index !== undefined && text) {
        await store.set(keys[index], text);
        if (store !== this.#store) return false;
        this.#read(index, text);
      }
      this.#kept = Math.max(this.#kept, changes);
      // A slow write may have landed on top of a newer one.
      return changes === this.#changes || (await this.sync(!index && isThorough));
    } catch {
      this.#listener.onFault('refused');
      return false;
    }
  }

  #isLong(index: number): boolean {
    return (this.#places[index]?.text?.length ?? 0) > LONG_TEXT;
  }

  #read(index: number, value: unknown): void {
    const text = !value ? '' : typeof value === 'string' ? value : JSON.stringify(value);
    if (text === this.#places[index]?.text) return;
    const parsed = text ? parseRecord(text, this.format) : createRecord();
    const record = typeof parsed === 'string' ? undefined : parsed;
    this.#places[index] = { text, record };
    if (typeof parsed === 'string' || parsed.unread)
      this.#listener.onFault(parsed === 'newer' ? parsed : 'damaged');
    if (record) this.receive(record);
    if (!index)
      this.#recent = { ...createRecord(), ...findNews(record ?? createRecord(), this.record, this.format) };
  }

  /** The place to write to and its new text, unless the store lacks nothing. */
  #nextWrite(isThorough: boolean): [index: number, text: string] | undefined {
    const { format } = this;
    const recent = this.#recent;
    const [main, spare] = this.#places;
    if (!main.record || (this.#isLong(0) && spare.record)) {
      if (!spare.record) throw new Error('damaged');
      if (findNews(spare.record, recent, format))
        return [1, formatRecord({ ...recent, unread: spare.record.unread })];
      if (!main.record || !isThorough || !this.#isLong(1)) return undefined;
    }
    const { results, games } = main.record;
    const merged = { ...main.record, results: { ...results }, games: { ...games } };
    const news = findNews(merged, recent, format);
    addNews(merged, news);
    const text = news && formatRecord(merged);
    return text && text !== main.text ? [0, text] : undefined;
  }
}
