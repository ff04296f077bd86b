// Over the board while a worker starts, or makes an edit. It is styled as a seek's progress is.

import { button, h } from "../core/dom.ts";
import { word } from "../core/words.ts";
import type { MovingPlayback } from "./moving.ts";

export function settingUp(playback: MovingPlayback) {
  const label = word("setting-up");
  const cancel = button("Cancel", () => playback.cancelPreparing());
  const parts = [h("span", {}, label), h("progress", { "aria-label": label }), cancel];
  const element = h("div", { class: "seeking setting-up", hidden: true }, ...parts);
  playback.on("busy", () => {
    element.hidden = !playback.isBusy;
    cancel.hidden = !playback.isPreparing;
  });
  return element;
}
