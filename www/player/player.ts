// A whole player: board, readouts and transport. Its styles are in player.css.

import { h } from "../core/dom.ts";
import { word } from "../core/words.ts";
import { Board, type BoardOptions } from "./board.ts";
import type { Playback } from "./playback.ts";
import { caption, changedRules, problem, statusBar } from "./readouts.ts";
import { Transport } from "./transport.ts";

export interface PlayerOptions extends BoardOptions {
  /** What Reset does, in place of going back to tick 0. */
  reset?: () => void;
  /** Changes a setting for the whole run, in place of `playback.replayWith`. */
  change?: (name: string, value: string) => void;
  /** With it, captions that have stopped offer to go on. */
  keepCaptions?: () => void;
}

/**
 * Its host adds a text window, a seek's progress and touch buttons, sends it keys with `listenForKeys`, and ends it
 * with `playback.dispose()`.
 */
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
    box.setAttribute("aria-label", word("board"));
    this.stage = h("div", { class: "stage" }, box);
    this.element = h(
      "div",
      { class: "player" },
      this.stage,
      statusBar(playback),
      this.changedRules,
      problem(playback),
      caption(playback, options.keepCaptions),
      this.transport.element,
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
