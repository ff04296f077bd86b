// A finished clip, on which a drag chooses the cells to keep.

import { h } from "../core/dom.ts";
import { clamp, inPixels, spanning } from "../core/geometry.ts";
import type { Clip, Point, Rect } from "../core/types.ts";
import type { SharedRun } from "./shared-run.ts";

export function preview(run: SharedRun, clip: Clip, src: string, onCrop: (cells: Rect) => void) {
  const { size, scale, origin } = clip;
  const { cell } = run.game;
  const image = h("img", { src, alt: clip.alt, ...size, draggable: "false" });
  const marquee = h("div", { class: "marquee", hidden: true });
  const element = h("div", { class: "clip-picture" }, image, marquee);
  let start: Point | undefined;

  /** CSS pixels for each of the board's. */
  const zoom = () => (image.clientWidth / size.width) * scale;

  function cellAt({ clientX, clientY }: PointerEvent): Point {
    const box = image.getBoundingClientRect();
    const x = origin.x + clamp(clientX - box.left, 0, box.width - 1) / zoom();
    const y = origin.y + clamp(clientY - box.top, 0, box.height - 1) / zoom();
    return {
      x: clamp(Math.floor(x / cell.width), 0, run.boardSize.width - 1),
      y: clamp(Math.floor(y / cell.height), 0, run.boardSize.height - 1),
    };
  }

  function endDrag() {
    start = undefined;
    marquee.hidden = true;
  }

  image.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    start = cellAt(event);
    image.setPointerCapture(event.pointerId);
  });
  image.addEventListener("pointermove", (event) => {
    if (!start) return;
    const { x, y, width, height } = inPixels(spanning(start, cellAt(event)), cell);
    marquee.hidden = false;
    Object.assign(marquee.style, {
      translate: `${(x - origin.x) * zoom()}px ${(y - origin.y) * zoom()}px`,
      width: `${width * zoom()}px`,
      height: `${height * zoom()}px`,
    });
  });
  image.addEventListener("pointerup", (event) => {
    const cells = start && spanning(start, cellAt(event));
    endDrag();
    // A mere click is no wish for a picture of one cell.
    if (cells && cells.width * cells.height > 1) onCrop(cells);
  });
  image.addEventListener("pointercancel", endDrag);
  return element;
}
