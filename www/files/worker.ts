// Reads and writes files off the page's thread. It holds one open file, until it is ended.

import { Files } from "#wasm/tickscope.js";
import type { FileContents, ImportChoice, Size } from "../core/types.ts";
import { guard, messageOf } from "../core/wasm.ts";
import { loadSiteWasm } from "../page/wasm.ts";

let opened: Files | undefined;

function withFile<T>(use: (files: Files) => T): T {
  const files = opened;
  if (!files) throw new Error("no file is open");
  return guard(() => use(files));
}

const tasks = {
  /** Gives the text of a scene, or what a game's file holds. */
  async open(file: File): Promise<string | FileContents> {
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

  write(scene: string, tick: number, name: string) {
    return guard(() => Files.write(scene, tick, name));
  },
};

export type Tasks = typeof tasks;
export type Request = { task: keyof Tasks; parameters: unknown[] };
export type Reply = { value: unknown } | { error: string };

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  let reply: Reply;
  try {
    await loadSiteWasm();
    reply = { value: await Reflect.apply(tasks[data.task], tasks, data.parameters) };
  } catch (error) {
    reply = { error: messageOf(error) };
  }
  postMessage(reply);
});
