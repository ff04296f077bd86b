// Labels, arrows and outlines, made and moved with the pointer.

import type { CalloutLayer } from "../../callouts/layer.ts";
import { Emitter } from "../../core/emitter.ts";
import { clamp, spanning } from "../../core/geometry.ts";
import type { Point, Rect, StatedCallout } from "../../core/types.ts";
import type { EditOptions } from "../../player/playback.ts";
import type { Press, Stroke } from "../gestures.ts";
import type { Playground } from "../playground.ts";
import { isOnBoard, nearestCell } from "./strokes.ts";

export type Figure = "label" | "arrow" | "outline";

const NEW_LABEL = "Label";

export class Pointing extends Emitter<{ change: []; labelled: [] }> {
  readonly #playground: Playground;
  readonly #layer: CalloutLayer;
  #figure: Figure | undefined;
  #chosen: number | undefined;

  constructor(playground: Playground) {
    super();
    this.#playground = playground;
    this.#layer = playground.callouts;
    playground.playback.on("open", () => this.choose(undefined));
    // Undo may give the chosen place to another callout.
    playground.desk.on("travel", () => this.choose(undefined));
  }

  get all(): StatedCallout[] {
    return this.#playground.playback.tryRead((session) => session.callouts()) ?? [];
  }

  /** What the next press on the board makes. */
  get figure() {
    return this.#figure;
  }

  set figure(figure: Figure | undefined) {
    this.#figure = figure;
    this.#playground.player.board.element.classList.toggle("pointing", Boolean(figure));
    this.emit("change");
  }

  /** Its place among the scene's callouts. */
  get chosen() {
    return this.#chosen;
  }

  choose(place: number | undefined) {
    if (place === this.#chosen) return;
    this.#chosen = place;
    this.#layer.chosen = place;
    this.emit("change");
  }

  /** Without a place it is added. Gives its place, unless it was refused. */
  async set(place: number | undefined, callout: StatedCallout, options?: EditOptions) {
    let made: number | undefined;
    await this.#playground.edit((session) => {
      made = session.set_callout(place, lineOf(callout));
    }, options);
    return made;
  }

  remove(place: number) {
    this.choose(undefined);
    this.#playground.edit((session) => session.set_callout(place, ""));
  }

  /** Nothing, if the press neither makes a callout nor is on one. */
  start(press: Press): Stroke | undefined {
    const { playback, player, moment } = this.#playground;
    const cell = player.board.cellAt(press);
    const kind = this.#figure;
    if (!kind) return this.#grab(press, nearestCell(playback, cell));
    if (!isOnBoard(playback, cell)) return {};
    playback.pause();
    this.figure = undefined;
    const { tick } = playback.state;
    const first = moment.when === "now" && tick > 0 ? tick : null;
    const text = kind === "label" ? NEW_LABEL : "";
    const callout = withCells({ kind, text, first, last: null }, cell, cell);
    const adding = this.set(undefined, callout).then((place) => this.choose(place));
    if (kind === "label") return { end: () => void adding.then(() => this.emit("labelled")) };
    const stroke = this.#drag(callout, (to) => withCells(callout, cell, to), adding);
    return { ...stroke, isUnfinished: true };
  }

  #grab({ clientX, clientY }: Press, from: Point): Stroke | undefined {
    const target = document.elementFromPoint(clientX, clientY);
    const place = target?.closest("[data-callout]")?.getAttribute("data-callout");
    this.choose(place ? Number(place) : undefined);
    const callout = place && this.all[Number(place)];
    if (!callout) return undefined;
    this.#playground.playback.pause();
    const [start, end] = cellsOf(callout);
    const handle = target?.getAttribute("data-end");
    if (handle === "0") return this.#drag(callout, (to) => withCells(callout, to, end));
    if (handle === "1") return this.#drag(callout, (to) => withCells(callout, start, to));
    const { width, height } = this.#playground.playback.state.size;
    const bounds = spanning(start, end);
    return this.#drag(callout, (to) => {
      const right = clamp(to.x - from.x, -bounds.x, width - bounds.x - bounds.width);
      const down = clamp(to.y - from.y, -bounds.y, height - bounds.y - bounds.height);
      const moved = ({ x, y }: Point) => ({ x: x + right, y: y + down });
      return withCells(callout, moved(start), moved(end));
    });
  }

  /** The scene follows each move, as one step of undo. */
  #drag(
    callout: StatedCallout,
    shape: (to: Point) => StatedCallout,
    adding?: Promise<void>,
  ): Stroke {
    const { playback, player } = this.#playground;
    let [line, continues] = [lineOf(callout), Boolean(adding)];
    return {
      move: async (pointer) => {
        await adding;
        const next = shape(nearestCell(playback, player.board.cellAt(pointer)));
        if (lineOf(next) === line || this.#chosen === undefined) return;
        void this.set(this.#chosen, next, { continues, overrules: true });
        [line, continues] = [lineOf(next), true];
      },
    };
  }
}

/** An arrow's tail and head, or an outline's corners. */
function cellsOf({ ends: [start, { x, y, width, height }] }: StatedCallout): [Point, Point] {
  return [start, { x: x + width - 1, y: y + height - 1 }];
}

function withCells(callout: Omit<StatedCallout, "ends">, start: Point, end: Point): StatedCallout {
  const ends: [Rect, Rect] =
    callout.kind === "outline"
      ? [spanning(start, end), spanning(start, end)]
      : [spanning(start, start), spanning(end, end)];
  return { ...callout, ends };
}

function lineOf({ kind, ends: [start, end], text, first, last }: StatedCallout) {
  const { x, y, width, height } = start;
  const lines: Partial<Record<typeof kind, string>> = {
    label: `label ${x} ${y} ${text}`,
    arrow: `arrow ${x} ${y} ${end.x} ${end.y}`,
    outline: `outline ${x} ${y} ${width} ${height}`,
    plot: `watch ${text} plot`,
  };
  const span = last === null ? first !== null && `at ${first}` : `at ${first ?? 0} to ${last}`;
  return [span, lines[kind] ?? `watch ${text}`].filter(Boolean).join(" ");
}
