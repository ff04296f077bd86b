// How far an embed enlarges its board.

import { clamp } from "../core/geometry.ts";
import type { Size } from "../core/types.ts";

/** A board takes the largest whole zoom that keeps it within this, in CSS pixels. */
export const USUAL_ROOM: Size = { width: 640, height: 480 };
const LARGEST_ZOOM = 3;
const LARGEST_FLUID_ZOOM = 5;

/** In device pixels for each of the game's. `largest` is for a host that asks for more width. */
export function zoomsFor({ width, height }: Size, pixelRatio: number) {
  const zoomWithin = (exact: number) =>
    Math.max(1, Math.floor(clamp(exact, 1, LARGEST_ZOOM) * pixelRatio));
  const largest = zoomWithin(USUAL_ROOM.height / height);
  return { largest, usual: Math.min(largest, zoomWithin(USUAL_ROOM.width / width)) };
}

/** In CSS pixels for each of the game's: the most that a board is stretched to fill a phone. */
export function fluidZoom({ height }: Size) {
  return clamp(USUAL_ROOM.height / height, 1, LARGEST_FLUID_ZOOM);
}
