// Runs the seeds that the page asks for, and sends back how each ended.

import { Odds } from "#wasm/tickscope.js";
import { guard, messageOf } from "../../core/wasm.ts";
import { loadSiteWasm } from "../../page/wasm.ts";

export interface Request {
  /** Only a worker's first request has it. */
  plan?: { text: string; ticks: number };
  seeds: number[];
}

export type Reply = { outcomes: [seed: number, outcome: unknown][] } | { error: string };

let odds: Odds | undefined;

async function answer({ plan, seeds }: Request): Promise<Reply> {
  await loadSiteWasm();
  return guard(() => {
    if (plan) odds = new Odds(plan.text, plan.ticks);
    return { outcomes: seeds.map((seed) => [seed, odds?.run(seed)]) };
  });
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data).catch((error) => ({ error: messageOf(error) })));
});
