// A whole player: board, readouts, touch buttons and transport. Its styles are in player.css.

import { Volume2, VolumeX } from "lucide";
import { button, formatCount, h, iconButton, relabel, setText } from "../core/dom.ts";
import { Board, type BoardOptions } from "./board.ts";
import type { Playback } from "./playback.ts";
import { caption, changedRules, problem, statusBar } from "./readouts.ts";
import { textWindow } from "./text-window.ts";
import { playTones, prepareTones } from "./tones.ts";
import { touchButtons } from "./touch.ts";
import { Transport } from "./transport.ts";

export interface PlayerOptions extends BoardOptions {
  /** What Reset does, in place of going back to tick 0. */
  reset?: () => void;
  /** Changes a setting for the whole run, in place of `playback.replayWith`. */
  change?: (name: string, value: string) => void;
  /** With it, captions that have stopped offer to go on. */
  keepCaptions?: () => void;
}

/** Its host sends it keys with `listenForKeys`, and ends it with `playback.dispose()`. */
export class Player {
  readonly element: HTMLElement;
  /** Holds the board, and what lies over it. */
  readonly stage: HTMLElement;
  readonly board: Board;
  readonly transport: Transport;
  /** Says when the rules are not the game's. A host may move it. */
  readonly changedRules: HTMLElement;

  constructor(playback: Playback, options: PlayerOptions = {}) {
    this.board = new Board(playback, options);
    this.transport = new Transport(playback, options.reset);
    const { change = (name, value) => playback.replayWith(name, value) } = options;
    this.changedRules = changedRules(playback, change);
    const box = this.board.element;
    box.tabIndex = 0;
    box.setAttribute("role", "application");
    box.setAttribute("aria-label", "Board");
    this.stage = h("div", { class: "stage" }, box, progress(playback), textWindow(playback, box));
    this.element = h(
      "div",
      { class: "player" },
      this.stage,
      statusBar(playback),
      this.changedRules,
      problem(playback),
      caption(playback, options.keepCaptions),
      this.transport.element,
      touchButtons(playback),
    );
    // Only the player in use is read aloud: a page may hold dozens.
    const announce = (manner: string) => () => {
      for (const line of this.element.querySelectorAll("[aria-live]")) {
        line.setAttribute("aria-live", manner);
      }
    };
    this.element.addEventListener("focusin", announce("polite"));
    this.element.addEventListener("focusout", announce("off"));
  }
}

function progress(playback: Playback) {
  const label = h("span");
  const bar = h("progress", { "aria-label": "Ticks run" });
  const stop = button("Stop", () => playback.stopSeeking());
  const element = h("div", { class: "seeking", hidden: true }, label, bar, stop);
  playback.on("status", () => {
    const { seeking } = playback;
    element.hidden = !seeking;
    if (!seeking) return;
    setText(label, `Running to tick ${formatCount(seeking.target)}`);
    bar.value = seeking.progress;
  });
  return element;
}

/** Sound is off until this is pressed. */
export function soundButton(playback: Playback): HTMLButtonElement {
  let silence: (() => void) | undefined;
  const element = iconButton("Sound", VolumeX, () => {
    silence?.();
    silence = silence ? undefined : playback.on("sounds", playTones);
    if (silence) prepareTones();
    element.setAttribute("aria-pressed", String(Boolean(silence)));
    relabel(element, "Sound", silence ? Volume2 : VolumeX);
  });
  element.setAttribute("aria-pressed", "false");
  return element;
}
