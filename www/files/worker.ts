// Reads and writes files off the page's thread. It holds one open file, until it is ended.

import { Files } from "#wasm/tickscope.js";
import { expose } from "../core/comlink.ts";
import type { FileContents, ImportChoice, Size } from "../core/types.ts";
import { guard } from "../core/wasm.ts";
import { loadSiteWasm } from "../page/wasm.ts";

let opened: Files | undefined;

function withFile<T>(use: (files: Files) => T): T {
  const files = opened;
  if (!files) throw new Error("no file is open");
  return guard(() => use(files));
}

const offer = {
  /** Gives the text of a scene, or what a game's file holds. */
  async open(file: File): Promise<string | FileContents> {
    await loadSiteWasm();
    guard(() => Files.check_length(file.size));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = guard(() => Files.scene_text(file.name, bytes));
    if (text !== undefined) return text;
    opened = guard(() => new Files(file.name, bytes));
    return withFile((files) => files.contents());
  },

  preview(file: number, board: number, { width, height }: Size) {
    const pixels = withFile((files) => files.preview(file, board));
    return createImageBitmap(pixels, {
      resizeWidth: width,
      resizeHeight: height,
      resizeQuality: width > pixels.width ? "pixelated" : "high",
    });
  },

  scene(file: number, choice: ImportChoice) {
    return withFile((files) => files.scene(file, choice));
  },

  async write(scene: string, tick: number, name: string) {
    await loadSiteWasm();
    return guard(() => Files.write(scene, tick, name));
  },
};

export type FileOffer = typeof offer;

expose(offer);
