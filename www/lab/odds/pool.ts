// Runs 1 to N of one scene, shared out among workers.

import { Emitter } from "../../core/emitter.ts";
import { clamp } from "../../core/geometry.ts";
import { Helper } from "../../core/helper.ts";
import { guard, messageOf, onRestart, Session } from "../../core/wasm.ts";
import type { Question, SeedOffer, Task } from "./worker.ts";

/** Each worker holds the scene, so a large one gets only as many as fit in this, and at least 8. */
const CELLS_IN_ALL = 2 ** 26;
const LARGE_SCENE_WORKERS = 8;
/** Batches grow while they take less than this. A worker waits for its next, so none pile up. */
const BATCH_MS = 40;
const LARGEST_BATCH = 64;

/** `Own` is the page's copy of what each worker has. */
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

  #own: Own | undefined;
  readonly #helpers: Helper<SeedOffer>[];
  readonly #stopListening: () => void;
  #next = 1;

  /** Throws if the question is wrong. */
  constructor(task: Task, question: Question, seeds: number, create: () => Own) {
    super();
    this.question = question;
    this.seeds = seeds;
    this.#own = guard(create);
    this.#stopListening = onRestart(() => {
      this.#own = undefined;
      queueMicrotask(() => this.#fail("Tickscope started again, and the results were lost."));
    });
    const fitting = Math.floor(CELLS_IN_ALL / guard(() => Session.weigh(question.text)));
    const cores = navigator.hardwareConcurrency || 1;
    const length = Math.min(seeds, cores, Math.max(fitting, LARGE_SCENE_WORKERS));
    const start = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#helpers = Array.from({ length }, () => new Helper<SeedOffer>(start));
    Promise.all(this.#helpers.map((helper) => this.#employ(helper, task))).then(
      () => this.#end(),
      (error) => this.#fail(messageOf(error)),
    );
  }

  get isRunning() {
    return this.#helpers.length > 0;
  }

  /** After a trap there is nothing to ask. */
  read<T>(ask: (own: Own) => T): T | undefined {
    const own = this.#own;
    return own && guard(() => ask(own));
  }

  /** What has come back stays. */
  cancel() {
    this.wasCancelled ||= this.isRunning;
    this.#end();
  }

  dispose() {
    this.#stopListening();
    this.#own?.free();
    this.#own = undefined;
    this.cancel();
  }

  protected abstract take(number: number, outcome: unknown): void;

  /** Then no more runs are begun, and those under way are awaited. */
  protected get hasEnough() {
    return false;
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
      for (const [index, number] of numbers.entries()) this.take(number, outcomes[index]);
      this.done += length;
      this.emit("progress");
    }
  }

  #end() {
    for (const helper of this.#helpers.splice(0)) helper.stop();
    this.emit("end");
  }

  #fail(cause: string) {
    this.failure ??= cause;
    this.#end();
  }
}
