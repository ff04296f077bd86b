import type { Reply, Request, Tasks } from "./worker.ts";

interface Job {
  request: Request;
  isWanted(): boolean;
  settle(reply: Reply): void;
}

/**
 * The page's side of the worker. It does one task at a time, the newest first, since that is what
 * the reader is looking at. A task that is no longer wanted, or that `stop` cuts off, never settles.
 */
export class Clerk {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #waiting: Job[] = [];
  #running: Job | undefined;

  constructor() {
    const finish = (reply: Reply) => {
      this.#running?.settle(reply);
      this.#running = undefined;
      this.#startNext();
    };
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
    this.#worker.onerror = () => finish({ error: "the script that handles files did not load" });
  }

  ask<Task extends keyof Tasks>(
    task: Task,
    parameters: Parameters<Tasks[Task]>,
    isWanted = () => true,
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply) => {
        if (!isWanted()) return;
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply.value as Awaited<ReturnType<Tasks[Task]>>);
      };
      this.#waiting.push({ request: { task, parameters }, isWanted, settle });
      queueMicrotask(() => this.#startNext());
    });
  }

  stop() {
    this.#worker.terminate();
  }

  #startNext() {
    while (!this.#running && this.#waiting.length > 0) {
      const job = this.#waiting.pop();
      if (!job?.isWanted()) continue;
      this.#running = job;
      this.#worker.postMessage(job.request);
    }
  }
}
