// Runs 1 to N of one scene, shared out among workers.

import { Emitter } from "../../core/emitter.ts";
import { clamp } from "../../core/geometry.ts";
import { Helper } from "../../core/helper.ts";
import { messageOf, onRestart, type Session } from "../../core/wasm.ts";
import type { MovingPlayback } from "../../playground/moving.ts";
import type { Question, SeedOffer, Task } from "./worker.ts";

/** Each worker holds the scene, so a large one gets only as many as fit in this, and at least 8. */
const CELLS_IN_ALL = 2 ** 26;
const LARGE_SCENE_WORKERS = 8;
/** Batches grow while they take less than this. A worker waits for its next, so none pile up. */
const BATCH_MS = 40;
const LARGEST_BATCH = 64;
const LOST = "the run has started again, and the results were lost";

/** `Own` is the page's copy of what each worker has. It is kept where the playback's session is. */
export abstract class Pool<Own extends { free(): void }> extends Emitter<{
  progress: [];
  end: [];
}> {
  readonly question: Question;
  readonly seeds: number;
  /** How many seeds have come back. */
  done = 0;
  /** Why it ended early, unless it was cancelled. */
  failure: string | undefined;
  wasCancelled = false;

  readonly #playback: MovingPlayback;
  #own: Own | undefined;
  #helpers: Helper<SeedOffer>[] = [];
  #isRunning = true;
  readonly #endings: (() => void)[];
  #next = 1;

  /** A wrong question is its `failure`. */
  constructor(
    playback: MovingPlayback,
    task: Task,
    question: Question,
    seeds: number,
    create: (session: Session) => Own,
  ) {
    super();
    this.#playback = playback;
    this.question = question;
    this.seeds = seeds;
    const lose = () => {
      this.#own = undefined;
      queueMicrotask(() => this.#fail(LOST));
    };
    this.#endings = [onRestart(lose), playback.on("move", () => this.#own && lose())];
    this.#run(task, create).then(
      () => this.#end(),
      (error) => this.#fail(messageOf(error)),
    );
  }

  get isRunning() {
    return this.#isRunning;
  }

  /** As the playback's `tryRead`. After a trap there is nothing to ask. */
  read<T>(question: (own: Own, session: Session) => T): T | undefined {
    const own = this.#own;
    return own && this.#playback.tryRead((session) => question(own, session));
  }

  /** As the playback's `ask`. */
  async ask<T>(question: (own: Own, session: Session) => T): Promise<T | undefined> {
    return this.#playback.ask((session) => this.#own && question(this.#own, session));
  }

  /** What has come back stays. */
  cancel() {
    this.wasCancelled ||= this.isRunning;
    this.#end();
  }

  dispose() {
    for (const end of this.#endings) end();
    this.#own?.free();
    this.#own = undefined;
    this.cancel();
  }

  protected abstract take(number: number, outcome: unknown): unknown;

  /** Then no more runs are begun, and those under way are awaited. */
  protected get hasEnough() {
    return false;
  }

  async #run(task: Task, create: (session: Session) => Own) {
    const made = await this.#playback.ask(
      (session) => [session.weight(), create(session)] as const,
    );
    if (!made) throw new Error(LOST);
    const [weight, own] = made;
    if (!this.#isRunning) return own.free();
    this.#own = own;
    const fitting = Math.floor(CELLS_IN_ALL / weight);
    const cores = navigator.hardwareConcurrency || 1;
    const length = Math.min(this.seeds, cores, Math.max(fitting, LARGE_SCENE_WORKERS));
    const start = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#helpers = Array.from({ length }, () => new Helper<SeedOffer>(start));
    await Promise.all(this.#helpers.map((helper) => this.#employ(helper, task)));
  }

  async #employ(helper: Helper<SeedOffer>, task: Task) {
    await helper.ask((offer) => offer.prepare(task, this.question));
    for (let batch = 1; this.#next <= this.seeds && !this.hasEnough && this.isRunning; ) {
      const length = Math.min(batch, this.seeds + 1 - this.#next);
      const numbers = Array.from({ length }, () => this.#next++);
      const askedAt = performance.now();
      const outcomes = await helper.ask((offer) => offer.run(numbers));
      const isQuick = performance.now() - askedAt < BATCH_MS;
      batch = clamp(Math.ceil(batch * (isQuick ? 2 : 0.5)), 1, LARGEST_BATCH);
      await Promise.all(numbers.map((number, index) => this.take(number, outcomes[index])));
      this.done += length;
      void this.#playback.askAgain();
      this.emit("progress");
    }
  }

  #end() {
    this.#isRunning = false;
    for (const helper of this.#helpers.splice(0)) helper.stop();
    this.emit("end");
  }

  #fail(cause: string) {
    this.failure ??= cause;
    this.#end();
  }
}
