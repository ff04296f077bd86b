// Marks on a board where another run differs from its own.

import { inPixels } from "../core/geometry.ts";
import type { Rect } from "../core/types.ts";
import type { Board } from "../player/board.ts";
import type { Playback } from "../player/playback.ts";
import { cellPicture, drawOverCells, type Rgba, visibleCells } from "./cells.ts";

// What `unlike_cells` gives.
const OTHER_FIELDS = 1;
const OTHER_ELEMENT = 2;

const CLEAR: Rgba = [0, 0, 0, 0];
const TINT: Rgba = [90, 225, 255, 44];
const SOLID: Rgba = [90, 225, 255, 220];
const LINE = "rgb(90 225 255)";
/** Narrower cells, in CSS pixels, are filled and not outlined. */
const NARROWEST_OUTLINED = 4;

export function markDifferences(
  context: CanvasRenderingContext2D,
  board: Board,
  own: Playback,
  other: Playback,
) {
  const { cell } = own.game;
  const area = visibleCells(board, own.state.size);
  const found = own.tryRead((session) =>
    other.read((otherSession) => ({
      cells: session.unlike_cells(otherSession, area.x, area.y, area.width, area.height),
      things: session.unmatched_things(otherSession),
    })),
  );
  if (!found) return;

  const { cells, things } = found;
  const isOutlined = cell.width * board.scale >= NARROWEST_OUTLINED;
  const fill = isOutlined ? TINT : SOLID;
  const picture = cellPicture(area, (index) => (cells[index] === OTHER_ELEMENT ? fill : CLEAR));
  drawOverCells(context, board, picture, area, cell);

  const path = isOutlined ? outlines(cells, area, board.inBox(inPixels(area, cell))) : new Path2D();
  for (const thing of things) {
    const { x, y, width, height } = board.inBox(thing);
    path.roundRect(x - 2, y - 2, width + 4, height + 4, 3);
  }
  context.lineCap = "square";
  for (const [color, width] of [
    ["rgb(0 0 0 / 60%)", 3],
    [LINE, 1.25],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke(path);
  }
}

/** A border round the cells that hold another element, and a dot in those with other fields. */
function outlines(cells: Uint8Array, { width, height }: Rect, box: Rect) {
  const [across, down] = [box.width / width, box.height / height];
  const differs = (x: number, y: number) =>
    x >= 0 && x < width && cells[y * width + x] === OTHER_ELEMENT;
  const path = new Path2D();
  const edge = (x: number, y: number, toX: number, toY: number) => {
    path.moveTo(box.x + x * across, box.y + y * down);
    path.lineTo(box.x + toX * across, box.y + toY * down);
  };
  const dot = (x: number, y: number) => path.rect(box.x + x * across, box.y + y * down, 1, 1);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      if (differs(x, y) !== differs(x - 1, y)) edge(x, y, x, y + 1);
      if (differs(x, y) !== differs(x, y - 1)) edge(x, y, x + 1, y);
      if (x < width && cells[y * width + x] === OTHER_FIELDS) dot(x + 0.5, y + 0.5);
    }
  }
  return path;
}
