// Runs the seeds that the page asks for, and sends back how each ended.

import { Odds, SeedFinder } from "#wasm/tickscope.js";
import { expose } from "../../core/comlink.ts";
import { guard } from "../../core/wasm.ts";
import { loadSiteWasm } from "../../page/wasm.ts";

export interface Question {
  text: string;
  ticks: number;
  /** An outcome, in the words of a claim. */
  wanted: string | undefined;
}

const RUNNERS = { odds: Odds, find: SeedFinder };

export type Task = keyof typeof RUNNERS;

let runner: Odds | SeedFinder | undefined;

const offer = {
  async prepare(task: Task, { text, ticks, wanted }: Question) {
    await loadSiteWasm();
    runner = guard(() => new RUNNERS[task](text, ticks, wanted));
  },

  run(numbers: number[]): unknown[] {
    return guard(() => numbers.map((number) => runner?.run(number)));
  },
};

export type SeedOffer = typeof offer;

expose(offer);
