// Which part of a board shows in a box, and how large. No part of a scene's state.

import { clamp } from "../core/geometry.ts";
import type { Point, Rect, Size } from "../core/types.ts";

/** Device pixels for each of the board's. Below this zoom a cell is drawn as a single pixel. */
const OVERVIEW_BELOW = 0.5;

/** The most framebuffer pixels asked of the wasm, however large the display. */
const MOST_PIXELS = 6_000_000;

/** The reader's own pan and zoom. The centre is in the board's pixels. */
export interface Look {
  centre: Point;
  zoom: number;
}

/** Where the framebuffer is on the board and in the box. */
export interface Placement {
  /** In the board's pixels, or in cells for an overview. */
  view: Rect;
  isOverview: boolean;
  /** Of the board's top left corner from the box's, in device pixels. */
  origin: Point;
  /** Of the framebuffer in the box, in device pixels. */
  target: Rect;
  look: Look;
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The largest zoom at which `area` fits: whole, unless even 1 is too large. */
export function fittingZoom(area: Size, box: Size, largest = Infinity, isFluid = false) {
  const exact = Math.min(box.width / area.width, box.height / area.height);
  return exact < 1 ? exact : Math.min(isFluid ? exact : Math.floor(exact), largest);
}

/** Places `bounds`, the pixels that may show, in a box of device pixels. */
export function place(bounds: Rect, cell: Size, box: Size, { centre, zoom }: Look): Placement {
  const pixels =
    Math.min(bounds.width, box.width / zoom) * Math.min(bounds.height, box.height / zoom);
  const isOverview = zoom < OVERVIEW_BELOW || pixels > MOST_PIXELS;
  const unit = isOverview ? cell : { width: 1, height: 1 };
  const across = placeOnAxis(bounds.x, bounds.width, unit.width, box.width, centre.x, zoom);
  const down = placeOnAxis(bounds.y, bounds.height, unit.height, box.height, centre.y, zoom);
  return {
    view: { x: across.first, y: down.first, width: across.count, height: down.count },
    isOverview,
    origin: { x: across.origin, y: down.origin },
    target: { x: across.start, y: down.start, width: across.length, height: down.length },
    look: { centre: { x: across.centre, y: down.centre }, zoom },
  };
}

/** `unit` is how many of the board's pixels one of the framebuffer's stands for. */
function placeOnAxis(
  from: number,
  extent: number,
  unit: number,
  room: number,
  wantedCentre: number,
  zoom: number,
) {
  const half = Math.min(extent, room / zoom) / 2;
  const centre = clamp(wantedCentre, from + half, from + extent - half);
  const origin = Math.round(room / 2 - centre * zoom);
  const step = unit * zoom;
  const first = Math.max(Math.floor(from / unit), Math.floor(-origin / step));
  const end = Math.min(Math.ceil((from + extent) / unit), Math.ceil((room - origin) / step));
  const count = Math.max(1, end - first);
  return { centre, origin, first, count, start: origin + first * step, length: count * step };
}
