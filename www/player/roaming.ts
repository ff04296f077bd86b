// A reader's own pan and zoom of a board. An embed has none.

import type { Point } from "../core/types.ts";
import type { Board, ClientPoint } from "./board.ts";
import { centreOf, fittingZoom, type Look } from "./viewport.ts";

const ZOOMS = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24];

/** For a look that zooming has led to: the pixel that it went towards, and where the pointer was. */
const aims = new WeakMap<Look, ClientPoint & Point>();

/** Whether some of the board lies outside its box. */
export function overflows({ wholeBoard, box, scale }: Board) {
  const zoom = scale * devicePixelRatio;
  return wholeBoard.width * zoom > box.width + 1 || wholeBoard.height * zoom > box.height + 1;
}

/** Moves the board by CSS pixels. */
export function pan(board: Board, right: number, down: number) {
  const { shown, scale } = board;
  if (!shown || !overflows(board)) return;
  const { centre, zoom } = shown;
  board.look = { centre: { x: centre.x - right / scale, y: centre.y - down / scale }, zoom };
}

/** One step in for a positive direction, or out. What is under `pointer` stays there. */
export function zoom(board: Board, direction: number, pointer?: ClientPoint) {
  const { shown, wholeBoard, box } = board;
  if (!shown) return;
  const smallest = Math.min(1, fittingZoom(wholeBoard, box));
  const next = nextZoom(shown.zoom, direction, smallest);
  board.look = pointer ? lookAround(board, pointer, next) : { centre: shown.centre, zoom: next };
}

function lookAround(board: Board, pointer: ClientPoint, zoom: number): Look {
  const { clientX, clientY } = pointer;
  // A board smaller than its box is centred, and slips from under a pointer that has not moved.
  const last = board.look && aims.get(board.look);
  const isStill = last?.clientX === clientX && last.clientY === clientY;
  const aim = isStill ? last : { clientX, clientY, ...board.pixelAt(pointer) };
  const middle = centreOf(board.element.getBoundingClientRect());
  const scale = zoom / devicePixelRatio;
  const centre = {
    x: aim.x - (clientX - middle.x) / scale,
    y: aim.y - (clientY - middle.y) / scale,
  };
  const look = { centre, zoom };
  aims.set(look, aim);
  return look;
}

/** The next usual zoom, inwards for a positive direction. Outwards it ends at `smallest`. */
function nextZoom(zoom: number, direction: number, smallest: number) {
  const next =
    direction > 0 ? ZOOMS.find((step) => step > zoom) : ZOOMS.findLast((step) => step < zoom);
  return Math.max(next ?? zoom, Math.min(smallest, zoom));
}
