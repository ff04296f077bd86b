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

interface Trail {
  when: When;
  thing: string;
  takes?(cell: Point): boolean;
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
  change: (session: Session) => Outcome | number,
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
  const { when, thing, takes = () => true } = options;
  let last = player.board.cellAt(from);
  let continues = false;
  let wasRefused = false;
  /** A worker that is behind paints several moves at once. */
  const unpainted: Point[] = [];
  const put = async (way: Point[]) => {
    const cells = way.filter((cell) => isOnBoard(playback, cell));
    if (cells.length === 0 || wasRefused) return;
    unpainted.push(...cells);
    let own: Point[] | undefined;
    const change = (session: Session) => {
      own ??= unpainted.splice(0);
      const numbers = own.filter(takes).flatMap(({ x, y }) => [x, y]);
      if (numbers.length === 0) return session.now();
      return session.paint(when, Int32Array.from(numbers), thing);
    };
    const painting = paint(playground, when, change, { continues, overrules: true });
    continues = true;
    if (!(await painting)) wasRefused = true;
  };
  void put([last]);
  // A trail of loose things is never what was meant.
  if (elementOf(playback.game, thing)?.loose) return {};
  return {
    move(pointer) {
      const cell = player.board.cellAt(pointer);
      void put(lineTo(last, cell));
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
