// Where a label goes. `src/clip/callouts.rs` tries the same sides for a picture.

import { clamp } from "../core/geometry.ts";
import type { Rect, Size } from "../core/types.ts";

/** In CSS pixels. */
const POINTER_LENGTH = 6;
const MARGIN = 2;

export function overlap(one: Rect, other: Rect) {
  const meet = (start: "x" | "y", extent: "width" | "height") =>
    one[start] < other[start] + other[extent] && other[start] < one[start] + one[extent];
  return meet("x", "width") && meet("y", "height");
}

/** On the first side of its cell where it covers neither that nor an earlier label. */
export function placeLabel(size: Size, cell: Rect, box: Size, earlier: readonly Rect[]) {
  const { width, height } = size;
  const [x, y] = [cell.x + (cell.width - width) / 2, cell.y + (cell.height - height) / 2];
  const at = (side: string, x: number, y: number) => ({
    side,
    area: {
      x: Math.round(clamp(x, MARGIN, box.width - width - MARGIN)),
      y: Math.round(clamp(y, MARGIN, box.height - height - MARGIN)),
      ...size,
    },
  });
  const clear = [
    at("above", x, cell.y - POINTER_LENGTH - height),
    at("below", x, cell.y + cell.height + POINTER_LENGTH),
    at("right", cell.x + cell.width + POINTER_LENGTH, y),
    at("left", cell.x - POINTER_LENGTH - width, y),
  ].filter(({ area }) => !overlap(area, cell));
  const free = clear.find(({ area }) => !earlier.some((other) => overlap(area, other)));
  return free ?? clear[0] ?? at("over", x, y);
}
