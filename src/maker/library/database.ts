import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** A list as it is stored. `revision` is other text after each write. */
export interface Stored {
  readonly id: string;
  readonly version: number;
  readonly revision: string;
  readonly list: unknown;
}

export const VERSION = 1;

interface Schema extends DBSchema {
  lists: { key: string; value: Stored };
  /** The fingerprints of the earlier maker's drafts that have become lists. */
  drafts: { key: string; value: true };
  /** For the class report. Each is a record of its own, so that no tab writes over another's. */
  attempts: { key: string; value: unknown };
  /** By the id of one attempt of their report. */
  classLists: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

export async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>('jordle-maker', 2, {
    upgrade(created, oldVersion) {
      if (oldVersion < 1) {
        created.createObjectStore('lists', { keyPath: 'id' });
        created.createObjectStore('drafts');
      }
      created.createObjectStore('attempts', { keyPath: 'id' });
      created.createObjectStore('classLists', { keyPath: 'id' });
    },
    // A newer maker in another tab must not wait for this one.
    blocking: () => database.close(),
  });
  return database;
}
