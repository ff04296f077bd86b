// Tests a scene's claims with the whole build, in slices.

import { ClaimsTask } from "#wasm/tickscope.js";
import { Run } from "../core/run.ts";
import type { Verdict } from "../core/types.ts";
import { guard } from "../core/wasm.ts";
import { Seek } from "../player/seek.ts";

const SLICE_MS = 20;

const pause = () => new Promise((resolve) => setTimeout(resolve));

/** After `mostSlices`, it gives the verdicts that it has. A wrong scene is thrown. */
export async function judge(text: string, mostSlices = Infinity): Promise<Verdict[]> {
  const task = guard(() => ClaimsTask.of_text(text));
  const advance = () => {
    const deadline = performance.now() + SLICE_MS;
    do if (task.advance(1)) return true;
    while (performance.now() < deadline);
  };
  for (let slices = 0; slices < mostSlices && !guard(advance); slices++) await pause();
  const verdicts = guard(() => task.verdicts());
  task.free();
  return verdicts;
}

/** Of a tick, or of the one in which the run stops before it. */
export async function hashAt(text: string, tick: number) {
  const [run, seek] = [new Run(text), new Seek(tick)];
  try {
    while (!run.use((it) => seek.advance(it, performance.now() + SLICE_MS))) await pause();
    return run.use((session) => session.observe().hash);
  } finally {
    run.dispose();
  }
}
