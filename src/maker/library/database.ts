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
}

export type Database = IDBPDatabase<Schema>;

export async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>('jordle-maker', 1, {
    upgrade(created) {
      created.createObjectStore('lists', { keyPath: 'id' });
      created.createObjectStore('drafts');
    },
    // A newer maker in another tab must not wait for this one.
    blocking: () => database.close(),
  });
  return database;
}
