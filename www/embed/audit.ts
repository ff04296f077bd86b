// Marks an embed whose scene fails a claim, by running it once more, unseen.

import { Run } from "../core/run.ts";
import type { Playback } from "../player/playback.ts";
import { Seek } from "../player/seek.ts";
import type { Card } from "./card.ts";
import type { Runtime } from "./runtime.ts";

const SLICE_MS = 8;
/** Claims that take longer than this are left to `tickscope check`. */
const MOST_SLICES = 1000;

export async function audit(runtime: Runtime, signal: AbortSignal, text: string, card: Card) {
  const { playback } = card;
  if (!playback.isAway && !(await seemsToFail(runtime, signal, text, playback))) return;
  // Only the whole build can say what it finds, and only a worker has a tick's whole budget.
  await (await runtime.away()).markFailure(runtime, signal, text, card);
}

async function seemsToFail(runtime: Runtime, signal: AbortSignal, text: string, shown: Playback) {
  let tick = shown.read((session) => session.next_claim(0));
  if (tick === undefined) return false;
  await runtime.turn();
  const run = new Run(text);
  try {
    for (let slices = 0; tick !== undefined && slices < MOST_SLICES; slices++) {
      await runtime.turn();
      signal.throwIfAborted();
      const seek = new Seek(tick);
      const hasFailed = run.use((session) => {
        if (!seek.advance(session, performance.now() + SLICE_MS)) return false;
        tick = session.next_claim(seek.target + 1);
        return session.now() < seek.target || !session.meets_claims();
      });
      if (hasFailed) return true;
    }
    return false;
  } finally {
    run.dispose();
  }
}
