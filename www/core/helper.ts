// The page's side of a worker, which offers its functions with Comlink's `expose`.

import type { Remote } from "comlink";
import { wrap } from "./comlink.ts";

export class Helper<Offer> {
  readonly #start: () => Worker;
  #running: { worker: Worker; offer: Remote<Offer>; failure: Promise<never> } | undefined;

  /** The worker starts when it is first asked, and again after it has failed or been stopped. */
  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** A question that `stop` cuts off never settles. */
  ask<T>(question: (offer: Remote<Offer>) => Promise<T>): Promise<T> {
    this.#running ??= this.#run();
    const running = this.#running;
    return new Promise((resolve, reject) => {
      running.failure.catch(reject);
      question(running.offer).then(
        (answer) => this.#running === running && resolve(answer),
        (error) => this.#running === running && reject(error),
      );
    });
  }

  stop() {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }

  #run() {
    const worker = this.#start();
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        if (this.#running?.worker !== worker) return;
        this.stop();
        reject(new Error("a part of Tickscope did not load; check the network and try again"));
      };
    });
    return { worker, offer: wrap<Offer>(worker), failure };
  }
}
