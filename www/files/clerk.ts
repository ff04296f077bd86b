import type { Remote } from "comlink";
import { Helper } from "../core/helper.ts";
import type { FileOffer } from "./worker.ts";

/**
 * The page's side of the worker. It does one task at a time, the newest first, since that is what
 * the reader is looking at. A task that is no longer wanted, or that `stop` cuts off, never settles.
 */
export class Clerk {
  readonly #helper = new Helper<FileOffer>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  readonly #waiting: (() => Promise<void>)[] = [];
  #isWorking = false;

  ask<T>(task: (files: Remote<FileOffer>) => Promise<T>, isWanted = () => true): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(async () => {
        if (!isWanted()) return;
        await this.#helper.ask(task).then(
          (result) => isWanted() && resolve(result),
          (error) => isWanted() && reject(error),
        );
      });
      queueMicrotask(() => void this.#work());
    });
  }

  stop() {
    // It never takes up a task again.
    this.#isWorking = true;
    this.#helper.stop();
  }

  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    while (this.#waiting.length > 0) await this.#waiting.pop()?.();
    this.#isWorking = false;
  }
}
