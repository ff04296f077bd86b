// Tests a scene's claims with the whole build, in slices.

import { ClaimsTask } from "#wasm/tickscope.js";
import type { Verdict } from "../core/types.ts";
import { guard } from "../core/wasm.ts";

const SLICE_MS = 20;

/** After `mostSlices`, it gives the verdicts that it has. A wrong scene is thrown. */
export async function judge(text: string, mostSlices = Infinity): Promise<Verdict[]> {
  const task = guard(() => ClaimsTask.of_text(text));
  const advance = () => {
    const deadline = performance.now() + SLICE_MS;
    do if (task.advance(1)) return true;
    while (performance.now() < deadline);
  };
  for (let slices = 0; slices < mostSlices && !guard(advance); slices++) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  const verdicts = guard(() => task.verdicts());
  task.free();
  return verdicts;
}
