// Apart from geometry.ts, all of whose used code is in an embed's first download.

import type { Point } from "./types.ts";

/** The cells after `from` on the straight way to `to`. */
export function lineTo(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
  }));
}
