// The IndexedDB database of work.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Contents, follows, type Summary, type Work } from "./work.ts";

/** A later one must read what this one wrote: tests/browser/fixtures/ has a store of each. */
export const VERSION = 1;

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Contents };
}

export type Database = IDBPDatabase<Schema>;

export interface Unsaved {
  work: Work;
  isChanged: boolean;
}

export async function openDatabase() {
  const database = await openDB<Schema>("tickscope", VERSION, {
    upgrade(created) {
      created.createObjectStore("summaries", { keyPath: "id" });
      created.createObjectStore("contents");
    },
    // A newer release, in another tab, is waiting to upgrade it.
    blocking: () => database.close(),
  });
  return database;
}

/** Gives false where that would lose another tab's changes. */
export async function write(database: Database, { work, isChanged }: Unsaved) {
  const { contents, ...summary } = work;
  const transaction = database.transaction(["summaries", "contents"], "readwrite");
  const summaries = transaction.objectStore("summaries");
  const put = async () => {
    const stored = await summaries.get(work.id);
    if (stored && !follows(work, stored)) return stored.writer === work.writer;
    if (!stored && !isChanged) return true;
    // The larger comes first: if it is refused, no summary points at nothing.
    await transaction.objectStore("contents").put(contents, work.id);
    await summaries.put(summary);
    return true;
  };
  const [wasTaken] = await Promise.all([put(), transaction.done]);
  return wasTaken;
}

export async function remove(database: Database, ids: string[]) {
  const transaction = database.transaction(["summaries", "contents"], "readwrite");
  const removals = ids.flatMap((id) => [
    transaction.objectStore("summaries").delete(id),
    transaction.objectStore("contents").delete(id),
  ]);
  await Promise.all([...removals, transaction.done]);
}
