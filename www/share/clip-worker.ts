// Makes one clip at a time, in slices between which the page hears of its progress.

import { transfer } from "comlink";
import { ClipRecorder } from "#wasm/tickscope.js";
import { expose } from "../core/comlink.ts";
import type { Clip, ClipRequest } from "../core/types.ts";
import { guard } from "../core/wasm.ts";
import { loadSiteWasm } from "../page/wasm.ts";
import { typeset } from "./typesetting.ts";

const SLICE_MS = 80;

let recorder: ClipRecorder | undefined;

const offer = {
  async start(text: string, request: ClipRequest) {
    await loadSiteWasm();
    guard(() => {
      recorder?.free();
      recorder = undefined;
      recorder = new ClipRecorder(text, request, typeset);
    });
  },

  /** Gives the clip, or else the progress from 0 to 1. */
  work(): Clip | number {
    const deadline = performance.now() + SLICE_MS;
    return guard(() => {
      while (recorder && performance.now() < deadline) {
        const clip = recorder.step();
        if (clip) return transfer(clip, [clip.bytes.buffer]);
      }
      return recorder?.progress() ?? 0;
    });
  },
};

export type ClipOffer = typeof offer;

expose(offer);
