// Reset, step, play and the scrubber.

import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide";
import { button, formatCount, h, iconButton, relabel, setText } from "../core/dom.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";

export class Transport {
  readonly element: HTMLElement;
  /** Lies along the scrubber, from tick 0 at its left to `playback.length` at its right. */
  readonly marks = h("div", { class: "marks" });
  /** At the end of the bar, for a host's own controls. */
  readonly extras = h("div", { class: "transport-extras" });

  readonly readout = h("span", { class: "tick" });

  constructor(playback: Playback, reset: () => void = () => void playback.seek(0)) {
    const play = button(word("play"), () => playback.toggle(), { icon: Play, look: "only-icon" });
    play.classList.add("primary", "play");
    const scrubber = h("input", { type: "range", min: 0, "aria-label": word("tick") });
    scrubber.addEventListener("pointerdown", () => playback.pause());
    scrubber.addEventListener("input", () => {
      const tick = scrubber.valueAsNumber;
      playback.pause();
      void playback.seek(tick);
    });
    const tick = h("b");
    this.readout.append(word("tick"), " ", tick);

    this.element = h(
      "div",
      { class: "transport", role: "group", "aria-label": word("playback") },
      h(
        "div",
        { class: "transport-buttons" },
        iconButton(word("reset"), RotateCcw, reset),
        iconButton(word("step-back"), StepBack, () => playback.stepBack()),
        play,
        iconButton(word("step"), StepForward, () => playback.step()),
      ),
      h("div", { class: "scrubber" }, scrubber, this.marks),
      this.readout,
      this.extras,
    );

    let wasPlaying = false;
    const update = () => {
      const { isPlaying, length, state, seeking } = playback;
      const position = seeking?.target ?? state.tick;
      if (isPlaying !== wasPlaying) {
        relabel(play, word(isPlaying ? "pause" : "play"), isPlaying ? Pause : Play);
      }
      wasPlaying = isPlaying;
      scrubber.max = String(length);
      scrubber.value = String(position);
      scrubber.style.setProperty("--played", String(position / Math.max(1, length)));
      setText(tick, formatCount(state.tick));
    };
    playback.on("frame", update);
    playback.on("status", update);
    update();
  }
}
