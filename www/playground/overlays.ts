// Drawings over a board, at the display's own resolution.

import { h } from "../core/dom.ts";
import type { Board } from "../player/board.ts";

/** Draws in CSS pixels of the board's box: `board.inBox` gives the place of the board's pixels. */
export type Overlay = (context: CanvasRenderingContext2D, board: Board) => void;

export class Overlays {
  readonly #board: Board;
  readonly #canvas = h("canvas", { class: "overlays", "aria-hidden": "true", hidden: true });
  readonly #overlays = new Set<Overlay>();

  constructor(board: Board) {
    this.#board = board;
    board.element.append(this.#canvas);
    board.on("draw", () => this.redraw());
  }

  /** It is drawn with every frame, until the returned function is called. */
  add(overlay: Overlay) {
    this.#overlays.add(overlay);
    this.redraw();
    return () => {
      this.#overlays.delete(overlay);
      this.redraw();
    };
  }

  redraw() {
    const canvas = this.#canvas;
    canvas.hidden = this.#overlays.size === 0;
    const context = canvas.hidden ? null : canvas.getContext("2d");
    if (!context) return;
    // Setting a size also clears the canvas.
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    for (const overlay of this.#overlays) {
      context.save();
      overlay(context, this.#board);
      context.restore();
    }
  }
}
