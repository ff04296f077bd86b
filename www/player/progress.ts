// How far a long seek has come, and its Stop. Its styles are in progress.css.

import { button, formatCount, h, setText } from "../core/dom.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";

export function seekProgress(playback: Playback) {
  const label = h("span");
  const bar = h("progress", { "aria-label": word("ticks-run") });
  const stop = button(word("stop"), () => playback.stopSeeking());
  const element = h("div", { class: "seeking", hidden: true }, label, bar, stop);
  const update = () => {
    const { seeking } = playback;
    element.hidden = !seeking;
    if (!seeking) return;
    setText(label, word("running-to", formatCount(seeking.target)));
    bar.value = seeking.progress;
  };
  playback.on("status", update);
  update();
  return element;
}
