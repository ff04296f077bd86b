// The two shapes of a stroke on the board: a trail of cells, and a rectangle.

import { clamp, contains, inPixels, spanning } from "../../core/geometry.ts";
import { lineTo } from "../../core/line.ts";
import type { Outcome, Point, Rect, When } from "../../core/types.ts";
import type { Session } from "../../core/wasm.ts";
import type { ClientPoint } from "../../player/board.ts";
import type { EditOptions, Playback } from "../../player/playback.ts";
import { centreOf } from "../../player/viewport.ts";
import type { Stroke } from "../gestures.ts";
import type { Playground } from "../playground.ts";
import type { Outline } from "../selection.ts";
import { elementOf } from "../things.ts";
import { latestOnly } from "../throttle.ts";

interface Trail {
  when: When;
  thing: string;
  /** Which of the cells may be painted. */
  taken?(cells: Point[]): Promise<Point[]>;
}

export function isOnBoard({ state }: Playback, cell: Point) {
  return contains({ x: 0, y: 0, ...state.size }, cell);
}

export function nearestCell({ state: { size } }: Playback, { x, y }: Point): Point {
  return { x: clamp(x, 0, size.width - 1), y: clamp(y, 0, size.height - 1) };
}

/** A change of the start pauses there, so that it can be seen. The view stays under the pointer. */
export async function paint(
  playground: Playground,
  when: When,
  change: (session: Session) => Outcome,
  options?: EditOptions,
) {
  const { playback, player } = playground;
  const { camera } = playback.state;
  const look = { centre: centreOf(camera), zoom: player.board.scale * devicePixelRatio };
  if (when === "start") void playback.pause();
  const isMade = await playground.revise(change, options);
  const { x, y } = playback.state.camera;
  if (x !== camera.x || y !== camera.y) player.board.look ??= look;
  return isMade;
}

export function trail(playground: Playground, from: ClientPoint, options: Trail): Stroke {
  const { playback, player } = playground;
  const { when, thing, taken = async (cells) => cells } = options;
  let last = player.board.cellAt(from);
  let continues = false;
  let wasRefused = false;
  /** Those that the pointer has crossed while a worker was painting. */
  const waiting: Point[] = [];
  const paintWaiting = latestOnly(async () => {
    const cells = await taken(waiting.splice(0));
    if (cells.length === 0 || wasRefused) return;
    const numbers = Int32Array.from(cells.flatMap(({ x, y }) => [x, y]));
    const change = (session: Session) => session.paint(when, numbers, thing);
    wasRefused = !(await paint(playground, when, change, { continues }));
    continues = true;
  });
  const put = (way: Point[]) => {
    waiting.push(...way.filter((cell) => isOnBoard(playback, cell)));
    void paintWaiting();
  };
  put([last]);
  // A trail of loose things is never what was meant.
  if (elementOf(playback.game, thing)?.loose) return {};
  return {
    move(pointer) {
      const cell = player.board.cellAt(pointer);
      put(lineTo(last, cell));
      last = cell;
    },
  };
}

export function span(
  { playback, player }: Playground,
  from: ClientPoint,
  outline: Outline,
  use: (area: Rect) => void,
): Stroke {
  const cellAt = (pointer: ClientPoint) => nearestCell(playback, player.board.cellAt(pointer));
  const corner = cellAt(from);
  let area = spanning(corner, corner);
  const cancel = () => outline.show(undefined);
  return {
    isUnfinished: true,
    move(pointer) {
      area = spanning(corner, cellAt(pointer));
      outline.show(inPixels(area, playback.game.cell));
    },
    end() {
      cancel();
      use(area);
    },
    cancel,
  };
}
