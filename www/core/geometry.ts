import type { Point, Rect, Size } from "./types.ts";

export function clamp(value: number, lowest: number, highest: number) {
  return Math.max(lowest, Math.min(highest, value));
}

export function contains(area: Rect, { x, y }: Point) {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** The cells from one corner to the other, both included. */
export function spanning(from: Point, to: Point): Rect {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  };
}

/** A rectangle of cells, in pixels. */
export function inPixels({ x, y, width, height }: Rect, cell: Size): Rect {
  return {
    x: x * cell.width,
    y: y * cell.height,
    width: width * cell.width,
    height: height * cell.height,
  };
}
