import { type Database, openDatabase, type Stored, VERSION } from './database.js';
import { readDraft } from './draft.js';
import { isList, type List, newId } from './list.js';
import { mergeLists } from './merge.js';

/** A deleted list can be brought back for so long. */
export const DAYS_IN_BIN = 30;

const listIn = (stored: Stored | undefined): List | undefined =>
  stored?.version === VERSION && isList(stored.list) ? stored.list : undefined;

/** What the workbench needs of the place where lists are kept. */
export type ListStore = Pick<Library, keyof Library>;

/** The teacher's lists: whole in memory, and in the browser's database as far as that allows. Tabs keep each other in step. */
export class Library {
  /** The last write did not work. */
  hasFailed = false;
  /** Some stored lists are damaged, or from a newer maker. They are left as they are. */
  hasUnreadable = false;
  readonly #lists = new Map<string, List>();
  /** Each list as the database last had it. */
  readonly #known = new Map<string, { readonly list: List; readonly revision: string }>();
  /** The lists to bring into step with the database. */
  readonly #waiting = new Set<string>();
  readonly #channel = new BroadcastChannel('jordle-maker');
  readonly #onChange: () => void;
  #database?: Database;
  #isSyncing = false;
  #hasAskedToPersist = false;

  /** @param onChange Called when another tab has changed a list, and when a write is over. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#channel.onmessage = ({ data }): void => void this.#sync(String(data));
  }

  /** The latest first, the deleted ones among them. */
  get lists(): List[] {
    return [...this.#lists.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  get isBusy(): boolean {
    return this.#isSyncing;
  }

  find(id: string): List | undefined {
    return this.#lists.get(id);
  }

  async open(): Promise<void> {
    const draft = readDraft();
    try {
      const database = (this.#database = await openDatabase());
      if (draft) await this.#adopt(draft, database);
      for (const stored of await database.getAll('lists')) {
        const list = listIn(stored);
        const isExpired =
          list?.deletedAt !== undefined && Date.now() - list.deletedAt > DAYS_IN_BIN * 86_400_000;
        if (isExpired) await database.delete('lists', stored.id);
        else if (list) this.#take(list, list, stored.revision);
        else this.hasUnreadable = true;
      }
    } catch {
      this.hasFailed = true;
      if (draft) this.#lists.set(draft.id, draft);
    }
  }

  put(list: List): void {
    this.#lists.set(list.id, list);
    void this.#sync(list.id);
    // Otherwise a browser that is short of room may clear the library unasked. An insecure page cannot ask.
    if (!this.#hasAskedToPersist && 'storage' in navigator) navigator.storage.persist().catch(() => false);
    this.#hasAskedToPersist = true;
  }

  /** Once only, however many tabs open at once, and also if its list is later deleted. */
  async #adopt(draft: List, database: Database): Promise<void> {
    const transaction = database.transaction(['lists', 'drafts'], 'readwrite');
    const [lists, drafts] = [transaction.objectStore('lists'), transaction.objectStore('drafts')];
    if (!(await drafts.get(draft.id)))
      await Promise.all([
        drafts.put(true, draft.id),
        lists.put({ id: draft.id, version: VERSION, revision: newId(), list: draft }),
      ]);
    await transaction.done;
  }

  #take(list: List, stored: List, revision: string): void {
    this.#lists.set(list.id, list);
    this.#known.set(list.id, { list: stored, revision });
  }

  /** One list at a time. What failed is tried again with the next change. */
  async #sync(id: string): Promise<void> {
    this.#waiting.add(id);
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    const failed: string[] = [];
    for (const next of this.#waiting) {
      this.#waiting.delete(next);
      await this.#exchange(next).catch(() => failed.push(next));
    }
    failed.forEach((other) => this.#waiting.add(other));
    this.hasFailed = failed.length > 0;
    this.#isSyncing = false;
    this.#onChange();
  }

  /** Reads and writes in one transaction, so that no other tab's change can fall between. */
  async #exchange(id: string): Promise<void> {
    const transaction = (this.#database ??= await openDatabase()).transaction('lists', 'readwrite');
    // A failure is also the request's, which is awaited.
    transaction.done.catch(() => null);
    const stored = await transaction.store.get(id);
    const [mine, known] = [this.#lists.get(id), this.#known.get(id)];
    const isNews = stored !== undefined && stored.revision !== known?.revision;
    const theirs = isNews ? listIn(stored) : undefined;
    if (isNews && !theirs) throw new Error('The stored list cannot be read.');
    if (!mine || mine === known?.list) return theirs && stored && this.#take(theirs, theirs, stored.revision);

    const merged = theirs && known ? mergeLists(known.list, mine, theirs) : mine;
    const revision = newId();
    await transaction.store.put({ id, version: VERSION, revision, list: merged });
    await transaction.done;
    // The teacher may have typed on meanwhile.
    const latest = this.#lists.get(id) ?? mine;
    this.#take(
      latest === mine ? merged : merged === mine ? latest : mergeLists(mine, latest, merged),
      merged,
      revision,
    );
    this.#channel.postMessage(id);
  }
}
