// Drawing over a board, cell by cell.

import { h } from "../core/dom.ts";
import { clamp, inPixels, spanning } from "../core/geometry.ts";
import type { Rect, Size } from "../core/types.ts";
import type { Board } from "../player/board.ts";

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** Those that the board's canvas shows. */
export function visibleCells(board: Board, size: Size): Rect {
  const { left, top, right, bottom } = board.canvas.getBoundingClientRect();
  const corner = (clientX: number, clientY: number) => {
    const { x, y } = board.cellAt({ clientX, clientY });
    return { x: clamp(x, 0, size.width - 1), y: clamp(y, 0, size.height - 1) };
  };
  return spanning(corner(left + 0.5, top + 0.5), corner(right - 0.5, bottom - 0.5));
}

/** One pixel for each cell of an area, which `colorAt` counts in reading order. */
export function cellPicture({ width, height }: Size, colorAt: (index: number) => Rgba) {
  const canvas = h("canvas", { width, height });
  const image = new ImageData(width, height);
  for (let index = 0; index < width * height; index++) image.data.set(colorAt(index), index * 4);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function drawOverCells(
  context: CanvasRenderingContext2D,
  board: Board,
  picture: HTMLCanvasElement,
  area: Rect,
  cell: Size,
) {
  const { x, y, width, height } = board.inBox(inPixels(area, cell));
  context.imageSmoothingEnabled = width < area.width;
  context.drawImage(picture, x, y, width, height);
}
