// An embed's reader drops the author's things on the board.

import { contains } from "../core/geometry.ts";
import { lineTo } from "../core/line.ts";
import type { Point } from "../core/types.ts";
import type { Parts } from "../embed/extras.ts";
import { Brushes, holdsPlayer } from "./brushes.ts";

export function letReaderDrop({ playback, player: { board, stage }, card }: Parts) {
  const brushes = new Brushes(playback);
  const belowVariants = card.querySelector(".player.common");
  if (belowVariants) belowVariants.prepend(brushes.element);
  else card.querySelector(".watches")?.after(brushes.element);
  // A bare embed hides them.
  const inHand = () => (brushes.element.offsetParent ? brushes.thing : undefined);

  /** A run in a worker tells what a cell holds only with a later frame. */
  let waiting: Point[] = [];
  playback.on("frame", () => waiting.length > 0 && drop([]));

  function drop(cells: Point[]) {
    const thing = inHand();
    const whole = { x: 0, y: 0, ...playback.state.size };
    const wanted = [...waiting.splice(0), ...cells.filter((cell) => contains(whole, cell))];
    if (!thing || playback.seeking || playback.state.stopped) return;
    waiting = wanted.filter((cell) => holdsPlayer(playback, cell) === undefined);
    const free = wanted.filter((cell) => holdsPlayer(playback, cell) === false);
    if (free.length === 0) return;
    playback.edit((session) => {
      try {
        for (const { x, y } of free) session.brush(x, y, thing);
      } catch (error) {
        // A game that has no room for one more refuses it, and the board shows as much.
        if (error instanceof WebAssembly.RuntimeError) throw error;
      }
    });
    playback.play();
  }

  /** A mouse or a pen paints as it moves. A finger scrolls the page, so it drops with a tap. */
  let last: Point | undefined;
  let hasPainted = false;
  board.element.addEventListener("pointerdown", (event) => {
    hasPainted = event.pointerType !== "touch" && event.button === 0 && Boolean(inHand());
    if (!hasPainted) return;
    last = board.cellAt(event);
    board.element.setPointerCapture(event.pointerId);
    drop([last]);
  });
  board.element.addEventListener("pointermove", (event) => {
    board.element.classList.toggle("brushing", Boolean(inHand()));
    if (!last || !brushes.trails) return;
    const cell = board.cellAt(event);
    drop(lineTo(last, cell));
    last = cell;
  });
  board.element.addEventListener("lostpointercapture", () => {
    last = undefined;
  });
  // Without a brush, a click pauses the run or goes to the rules.
  const onclick = (event: MouseEvent) => {
    if (!inHand() || !board.element.contains(event.target as Node)) return;
    event.stopPropagation();
    if (!hasPainted) drop([board.cellAt(event)]);
    hasPainted = false;
  };
  stage.addEventListener("click", onclick, { capture: true });
}
