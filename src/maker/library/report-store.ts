import { isCount, isText, shaped } from '../../core/checks.js';
import { type Attempt, isAttempt } from '../../core/report/attempt.js';
import { type Report, toReports } from '../../core/report/reports.js';
import { type Database, openDatabase } from './database.js';

interface ClassList {
  readonly id: string;
  readonly text: string;
  readonly changedAt: number;
}

const checkClassList = shaped({ id: isText, text: isText, changedAt: isCount });
const isClassList = (value: unknown): value is ClassList => checkClassList(value);

/** Records to write, by id. `undefined` deletes one. */
type Changes<Value> = Map<string, Value | undefined>;

function apply<Value>(values: Map<string, Value>, changes: Changes<Value>): void {
  for (const [id, value] of changes)
    if (value) values.set(id, value);
    else values.delete(id);
}

/** The class reports: whole in memory, and in the library's database as far as that allows. */
export class ReportStore {
  reports: readonly Report[] = [];
  /** The last read or write did not work. */
  hasFailed = false;
  #attempts = new Map<string, Attempt>();
  #classLists = new Map<string, ClassList>();
  readonly #unsavedAttempts: Changes<Attempt> = new Map();
  readonly #unsavedClassLists: Changes<ClassList> = new Map();
  readonly #channel = new BroadcastChannel('jordle-reports');
  readonly #onChange: () => void;
  #database?: Database;
  #queue = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#channel.onmessage = (): void => void this.load();
  }

  /** The class list that was typed last, for any report. */
  get latestClassList(): string {
    return this.#latestOf([...this.#classLists.values()]);
  }

  has(id: string): boolean {
    return this.#attempts.has(id);
  }

  classListOf({ attempts }: Report): string {
    return this.#latestOf(attempts.flatMap(({ id }) => this.#classLists.get(id) ?? []));
  }

  /** Records that are damaged, or from a newer release, are left as they are. */
  load(): Promise<void> {
    return this.#enqueue(async (database) => {
      const [attempts, lists] = await Promise.all([
        database.getAll('attempts'),
        database.getAll('classLists'),
      ]);
      this.#attempts = new Map(attempts.filter(isAttempt).map((attempt) => [attempt.id, attempt]));
      this.#classLists = new Map(lists.filter(isClassList).map((list) => [list.id, list]));
      this.#applyUnsaved();
    });
  }

  add(attempts: readonly Attempt[]): Promise<void> {
    for (const attempt of attempts) this.#unsavedAttempts.set(attempt.id, attempt);
    return this.#save();
  }

  setClassList({ attempts: [{ id }] }: Report, text: string): void {
    this.#unsavedClassLists.set(id, { id, text, changedAt: Date.now() });
    void this.#save();
  }

  /** Erases some or all of a report's attempts, and gives a function that brings them back. */
  erase(report: Report, attempts = report.attempts): () => void {
    const text = this.classListOf(report);
    for (const { id } of attempts) {
      this.#unsavedAttempts.set(id, undefined);
      this.#unsavedClassLists.set(id, undefined);
    }
    const rest = report.attempts.filter((attempt) => !attempts.includes(attempt));
    if (text && rest.length) this.setClassList({ ...report, attempts: rest }, text);
    else void this.#save();
    return () => {
      void this.add(attempts);
      if (text && !rest.length) this.setClassList(report, text);
    };
  }

  #latestOf(lists: ClassList[]): string {
    return lists.sort((a, b) => b.changedAt - a.changedAt).at(0)?.text ?? '';
  }

  #applyUnsaved(haveAttemptsChanged = true): void {
    apply(this.#attempts, this.#unsavedAttempts);
    apply(this.#classLists, this.#unsavedClassLists);
    if (haveAttemptsChanged) this.reports = toReports(this.#attempts.values());
  }

  /** What fails is tried again with the next change. */
  #save(): Promise<void> {
    this.#applyUnsaved(this.#unsavedAttempts.size > 0);
    this.#onChange();
    return this.#enqueue(async (database) => {
      const transaction = database.transaction(['attempts', 'classLists'], 'readwrite');
      const stores = [
        ['attempts', this.#unsavedAttempts],
        ['classLists', this.#unsavedClassLists],
      ] as const;
      const writes = stores.flatMap(([name, unsaved]) =>
        [...unsaved].map(([id, value]) => ({ store: transaction.objectStore(name), unsaved, id, value })),
      );
      await Promise.all([
        transaction.done,
        ...writes.map(async ({ store, id, value }) => (value ? store.put(value) : store.delete(id))),
      ]);
      // A record may have changed again meanwhile.
      for (const { unsaved, id, value } of writes) if (unsaved.get(id) === value) unsaved.delete(id);
      if (writes.length) this.#channel.postMessage('changed');
    });
  }

  /** One after another, so that a read never undoes a write. */
  #enqueue(work: (database: Database) => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      try {
        await work((this.#database ??= await openDatabase()));
        this.hasFailed &&= this.#unsavedAttempts.size + this.#unsavedClassLists.size > 0;
      } catch {
        [this.hasFailed, this.#database] = [true, undefined];
      }
      this.#onChange();
    });
    return this.#queue;
  }
}
