// Makes each clip that it is sent, and reports its progress. Ending the worker cancels it.

import { ClipRecorder } from "#wasm/tickscope.js";
import type { Clip, ClipRequest } from "../core/types.ts";
import { guard, messageOf } from "../core/wasm.ts";
import { loadSiteWasm } from "../page/wasm.ts";

export interface Job {
  text: string;
  request: ClipRequest;
}

export type Report = { progress: number } | { clip: Clip } | { error: string };

const REPORT_MS = 80;

function report(message: Report, transfer: Transferable[] = []) {
  postMessage(message, { transfer });
}

function record({ text, request }: Job): Clip {
  const recorder = new ClipRecorder(text, request);
  let reportedAt = performance.now();
  for (;;) {
    const clip = recorder.step();
    if (clip) {
      recorder.free();
      return clip;
    }
    if (performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    report({ progress: recorder.progress() });
  }
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  try {
    await loadSiteWasm();
    const clip = guard(() => record(data));
    report({ clip }, [clip.bytes.buffer]);
  } catch (error) {
    report({ error: messageOf(error) });
  }
});
