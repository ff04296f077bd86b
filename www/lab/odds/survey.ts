// Runs 1 to N of one scene, shared out among workers and tallied as they come back.

import { Odds } from "#wasm/tickscope.js";
import { Emitter } from "../../core/emitter.ts";
import { clamp } from "../../core/geometry.ts";
import { guard, messageOf, onRestart } from "../../core/wasm.ts";
import type { Reply, Request } from "./worker.ts";

const MOST_WORKERS = 8;
/** Batches grow while they take less than this. A worker waits for its next, so none pile up. */
const BATCH_MS = 40;
const LARGEST_BATCH = 64;

export class Survey extends Emitter<{ progress: []; end: [] }> {
  readonly text: string;
  readonly seeds: number;
  readonly ticks: number;
  /** How many seeds have come back. */
  done = 0;
  /** Why it ended early, unless it was cancelled. */
  failure: string | undefined;

  #odds: Odds | undefined;
  readonly #workers: Worker[];
  readonly #stopListening: () => void;
  #nextSeed = 1;

  constructor(text: string, seeds: number, ticks: number) {
    super();
    this.text = text;
    this.seeds = seeds;
    this.ticks = ticks;
    this.#odds = guard(() => new Odds(text, ticks));
    const length = Math.min(seeds, clamp(navigator.hardwareConcurrency || 1, 1, MOST_WORKERS));
    this.#workers = Array.from({ length }, () => this.#startWorker());
    this.#stopListening = onRestart(() => {
      this.#odds = undefined;
      queueMicrotask(() => this.#fail("Tickscope started again, and the results were lost."));
    });
  }

  get isRunning() {
    return this.#workers.length > 0;
  }

  /** Asks the tally so far. After a trap there is none. */
  read<T>(ask: (odds: Odds) => T): T | undefined {
    const odds = this.#odds;
    return odds && guard(() => ask(odds));
  }

  /** How the run with this seed starts. */
  describe(seed: number) {
    return this.read((odds) => odds.describe(seed)) ?? "";
  }

  /** What has come back stays. */
  stop() {
    for (const worker of this.#workers.splice(0)) worker.terminate();
    this.emit("end");
  }

  dispose() {
    this.#stopListening();
    this.#odds?.free();
    this.#odds = undefined;
    this.stop();
  }

  #startWorker() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let batch = 1;
    let askedAt = 0;
    const ask = (plan?: Request["plan"]) => {
      const length = Math.min(batch, this.seeds + 1 - this.#nextSeed);
      const seeds = Array.from({ length }, () => this.#nextSeed++);
      askedAt = performance.now();
      if (length > 0) worker.postMessage({ plan, seeds } satisfies Request);
    };
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (!this.isRunning) return;
      if ("error" in data) return this.#fail(data.error);
      const isQuick = performance.now() - askedAt < BATCH_MS;
      batch = clamp(Math.ceil(batch * (isQuick ? 2 : 0.5)), 1, LARGEST_BATCH);
      ask();
      this.#add(data.outcomes);
    });
    worker.addEventListener("error", () => this.#fail("A worker could not be started."));
    ask({ text: this.text, ticks: this.ticks });
    return worker;
  }

  #add(outcomes: [number, unknown][]) {
    try {
      for (const [seed, outcome] of outcomes) this.read((odds) => odds.add(seed, outcome));
    } catch (error) {
      return this.#fail(messageOf(error));
    }
    this.done += outcomes.length;
    if (this.done === this.seeds) this.stop();
    else this.emit("progress");
  }

  #fail(cause: string) {
    this.failure ??= cause;
    this.stop();
  }
}
