import type { Job, Report } from "./clip-worker.ts";

/** Makes one clip at a time, off the page's own thread. */
export class ClipMaker {
  #worker: Worker | undefined;
  #isBusy = false;

  /** A clip that is still being made is given up, and its listener hears no more. */
  start(job: Job, listener: (report: Report) => void) {
    if (this.#isBusy) this.stop();
    this.#isBusy = true;
    this.#worker ??= new Worker(new URL("./clip-worker.ts", import.meta.url), { type: "module" });
    const hear = (report: Report) => {
      if ("error" in report) this.stop();
      if ("clip" in report) this.#isBusy = false;
      listener(report);
    };
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
    this.#worker.onerror = () => hear({ error: "the script that makes pictures did not load" });
    this.#worker.postMessage(job);
  }

  stop() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
