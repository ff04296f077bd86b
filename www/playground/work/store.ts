// Where work is kept: IndexedDB, and memory for whatever that has not taken.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { Emitter } from "../../core/emitter.ts";
import { remember, takeAll } from "../../page/storage.ts";
import { type Contents, follows, newId, type Summary, type Work } from "./work.ts";

/** A later one must read what this one wrote: tests/browser/fixtures/ has a store of each. */
const VERSION = 1;
const MOST_UNLISTED = 30;
/** A page that closes cannot wait for IndexedDB. It leaves its last changes under this name. */
const LEFT_BEHIND = `unsaved-${VERSION}-`;

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Contents };
}

interface Unsaved {
  work: Work;
  isChanged: boolean;
}

interface Events {
  /** Listed work could not be stored. */
  failure: [error: unknown];
  /** Another tab had changed that work, so this tab's version goes by a new id. */
  fork: [id: string, newId: string];
}

export class Store extends Emitter<Events> {
  readonly #database = openDatabase();
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #leftName = LEFT_BEHIND + newId();
  #hasLeftSome = false;
  #writing: Promise<void>;

  constructor() {
    super();
    for (const left of takeAll(LEFT_BEHIND).flatMap(readLeft))
      this.#unsaved.set(left.work.id, left);
    this.#writing = this.#writeAll().then(() => this.#prune());
  }

  async get(id: string): Promise<Work | undefined> {
    await this.#writing;
    const unsaved = this.#unsaved.get(id);
    if (unsaved) return structuredClone(unsaved.work);
    return this.#attempt(async (database) => {
      const transaction = database.transaction(["summaries", "contents"]);
      const summary = await transaction.objectStore("summaries").get(id);
      const contents = await transaction.objectStore("contents").get(id);
      return summary && contents && { ...summary, contents };
    });
  }

  /** The latest first. */
  async list(): Promise<Summary[]> {
    await this.#writing;
    const stored = (await this.#attempt((database) => database.getAll("summaries"))) ?? [];
    const unsaved = [...this.#unsaved.values()].map(({ work }) => work);
    const all = [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...unsaved];
    return latestFirst(all.filter(({ isListed }) => isListed));
  }

  /** Work that is not changed, but only at another tick, gives way to any other tab's. */
  put(work: Work, { isChanged = true } = {}): Promise<void> {
    isChanged ||= Boolean(this.#unsaved.get(work.id)?.isChanged);
    this.#unsaved.set(work.id, { work: structuredClone(work), isChanged });
    this.#writing = this.#writing.then(() => this.#writeAll());
    return this.#writing;
  }

  delete(id: string): Promise<void> {
    this.#unsaved.delete(id);
    this.#writing = this.#writing.then(() => this.#attempt((database) => remove(database, [id])));
    return this.#writing;
  }

  /** For when the page may be about to close. The next page to open stores what is left. */
  leave() {
    const unsaved = [...this.#unsaved.values()];
    this.#hasLeftSome = unsaved.length > 0;
    remember(this.#leftName, this.#hasLeftSome ? JSON.stringify(unsaved) : undefined);
  }

  async #writeAll() {
    for (const [id, unsaved] of [...this.#unsaved]) {
      try {
        const wasTaken = await write(await this.#database, unsaved);
        if (!wasTaken && unsaved.isChanged) await this.#fork(id);
        else if (this.#unsaved.get(id) === unsaved) this.#unsaved.delete(id);
      } catch (error) {
        if (unsaved.work.isListed) this.emit("failure", error);
      }
    }
    if (this.#hasLeftSome) this.leave();
  }

  async #fork(id: string) {
    const latest = this.#unsaved.get(id);
    if (!latest) return;
    const work = { ...latest.work, id: newId() };
    this.#unsaved.delete(id);
    this.#unsaved.set(work.id, { work, isChanged: true });
    this.emit("fork", id, work.id);
    await this.#writeAll();
  }

  #prune() {
    return this.#attempt(async (database) => {
      const unlisted = (await database.getAll("summaries")).filter(({ isListed }) => !isListed);
      const old = latestFirst(unlisted).slice(MOST_UNLISTED);
      if (old.length === 0) return;
      await remove(
        database,
        old.map(({ id }) => id),
      );
    });
  }

  /** A database that cannot be read holds nothing. */
  #attempt<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
    return this.#database.then(use).catch(() => undefined);
  }
}

async function openDatabase() {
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
async function write(database: IDBPDatabase<Schema>, { work, isChanged }: Unsaved) {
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

async function remove(database: IDBPDatabase<Schema>, ids: string[]) {
  const transaction = database.transaction(["summaries", "contents"], "readwrite");
  const removals = ids.flatMap((id) => [
    transaction.objectStore("summaries").delete(id),
    transaction.objectStore("contents").delete(id),
  ]);
  await Promise.all([...removals, transaction.done]);
}

function latestFirst(summaries: Summary[]) {
  return summaries.sort((one, other) => other.changedAt - one.changedAt);
}

function readLeft(json: string): Unsaved[] {
  try {
    return JSON.parse(json).filter(({ work }: Unsaved) => work.id);
  } catch {
    return [];
  }
}
