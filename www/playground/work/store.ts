// Where work is kept: IndexedDB, and memory for whatever that has not taken.

import { Emitter } from "../../core/emitter.ts";
import { Helper } from "../../core/helper.ts";
import { LONG_TEXT } from "../../core/long-text.ts";
import { remember, takeAll } from "../../page/storage.ts";
import { type Database, openDatabase, remove, type Unsaved, VERSION, write } from "./database.ts";
import { copyOf, newId, type Summary, type Work } from "./work.ts";
import type { Offer } from "./worker.ts";

const MOST_UNLISTED = 30;
/** A page that closes cannot wait for IndexedDB. It leaves its last changes under this name. */
const LEFT_BEHIND = `unsaved-${VERSION}-`;

interface Events {
  /** Listed work could not be stored. */
  failure: [error: unknown];
  /** Another tab had changed that work, so this tab's version goes by a new id. */
  fork: [id: string, newId: string];
}

export class Store extends Emitter<Events> {
  readonly #database = openDatabase();
  readonly #helper = new Helper<Offer>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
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
    if (unsaved) return copyOf(unsaved.work);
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
    this.#unsaved.set(work.id, { work: copyOf(work), isChanged });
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
        const wasTaken = await this.#write(unsaved);
        if (!wasTaken && unsaved.isChanged) await this.#fork(id);
        else if (this.#unsaved.get(id) === unsaved) this.#unsaved.delete(id);
      } catch (error) {
        if (unsaved.work.isListed) this.emit("failure", error);
      }
    }
    if (this.#hasLeftSome) this.leave();
  }

  #write(unsaved: Unsaved) {
    const here = async () => write(await this.#database, unsaved);
    if (unsaved.work.contents.text.length <= LONG_TEXT) return here();
    return this.#helper.ask((offer) => offer.write(unsaved)).catch(here);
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
  #attempt<T>(use: (database: Database) => Promise<T>): Promise<T | undefined> {
    return this.#database.then(use).catch(() => undefined);
  }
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
