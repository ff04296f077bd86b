// What a press on the board does.

import { Brush, Eraser, MousePointer2, PaintBucket, Pipette, Square } from "lucide";
import { h, iconButton, setText } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import { clamp, contains, inPixels, lineTo, spanning } from "../core/geometry.ts";
import type { Point, Rect } from "../core/types.ts";
import type { ClientPoint } from "../player/board.ts";
import { drag, listenForGestures, type Stroke } from "./gestures.ts";
import type { Playground } from "./playground.ts";
import { Outline } from "./selection.ts";
import { firstBrush } from "./starters.ts";
import { elementOf, withoutPosition } from "./things.ts";

const TOOLS = {
  select: { label: "Select", icon: MousePointer2 },
  brush: { label: "Brush", icon: Brush },
  rectangle: { label: "Rectangle", icon: Square },
  fill: { label: "Fill", icon: PaintBucket },
  eraser: { label: "Eraser", icon: Eraser },
  eyedropper: { label: "Eyedropper", icon: Pipette },
};
type Tool = keyof typeof TOOLS;

const RIGHT_BUTTON = 2;

export class Tools extends Emitter<{ thing: [] }> {
  readonly #playground: Playground;
  readonly #buttons = new Map<Tool, HTMLElement>();
  readonly #outline: Outline;
  /** What is painted, for each game. */
  readonly #things = new Map<string, string>();
  #tool: Tool = "select";
  #isSpanning = false;
  #useArea: ((area: Rect) => void) | undefined;

  constructor(playground: Playground) {
    super();
    const { player, toolbar, shortcuts, panel } = playground;
    this.#playground = playground;
    this.#outline = new Outline(player.board, "outline");
    for (const [index, tool] of (Object.keys(TOOLS) as Tool[]).entries()) {
      const { label, icon } = TOOLS[tool];
      const run = () => this.#choose(tool);
      const button = iconButton(label, icon, run);
      button.title = `${label} (${index + 1})`;
      this.#buttons.set(tool, button);
      shortcuts.add({ keys: [String(index + 1)], label, run });
    }
    toolbar.prepend(h("div", { role: "group", "aria-label": "Tool" }, ...this.#buttons.values()));
    const deselect = () => playground.selection.select(undefined);
    shortcuts.add({ keys: ["Escape"], label: "Select nothing", run: deselect });
    this.#take("select");
    panel.on("show", (id) => {
      if (id === "paint" && this.#tool === "select") this.#take("brush");
      else this.#take(panel.current?.usesSelection ? "select" : this.#tool);
    });
    listenForGestures(player.board, (event) => this.#start(event));
    this.#followPointer();
  }

  /** As a `legend` line has it. */
  get thing(): string {
    const { game } = this.#playground.playback;
    return this.#things.get(game.name) ?? firstBrush(game);
  }

  /** Also takes up the brush, unless a tool that paints is in hand. */
  set thing(thing: string) {
    this.#things.set(this.#playground.playback.game.name, thing);
    if (this.#tool !== "rectangle" && this.#tool !== "fill") this.#take("brush");
    this.emit("thing");
  }

  /** The next drag on the board marks an area, whatever the tool. */
  askForArea(use: (area: Rect) => void) {
    this.#useArea = use;
    this.#playground.player.board.element.dataset.tool = "rectangle";
  }

  #choose(tool: Tool) {
    this.#take(tool);
    if (tool !== "select" && tool !== "eraser") this.#playground.panel.show("paint");
  }

  #take(tool: Tool) {
    this.#tool = tool;
    this.#useArea = undefined;
    this.#playground.player.board.element.dataset.tool = tool;
    for (const [name, button] of this.#buttons) {
      button.setAttribute("aria-pressed", String(name === tool));
    }
  }

  #start(event: PointerEvent): Stroke {
    const playground = this.#playground;
    const { board } = playground.player;
    const cell = board.cellAt(event);
    const useArea = this.#useArea;
    if (useArea) {
      this.#take(this.#tool);
      return this.#span(this.#nearestCell(event), useArea);
    }
    const tool =
      event.button === RIGHT_BUTTON ? "eraser" : event.altKey ? "eyedropper" : this.#tool;
    if (tool === "select") return drag(board, event, () => this.#select(event));
    if (tool === "brush") return this.#brush(cell, this.thing);
    if (tool === "eraser") return this.#brush(cell, playground.playback.game.empty);
    if (!this.#isOnBoard(cell)) return {};
    if (tool === "rectangle") {
      return this.#span(cell, ({ x, y, width, height }) =>
        playground.edit((session) => session.rect("now", x, y, width, height, this.thing)),
      );
    }
    if (tool === "fill")
      playground.edit((session) => session.flood("now", cell.x, cell.y, this.thing));
    else
      this.thing = playground.playback.read(
        (session) => withoutPosition(session.thing_at(cell.x, cell.y)).text,
      );
    return {};
  }

  #select(pointer: ClientPoint) {
    const { selection, panel } = this.#playground;
    selection.selectAt(pointer);
    if (selection.subject && !panel.current?.usesSelection) panel.show("inspect");
  }

  #brush(start: Point, thing: string): Stroke {
    const { playback, player } = this.#playground;
    let last = start;
    let continues = false;
    let wasRefused = false;
    const paint = (way: Point[]) => {
      const cells = way.filter((cell) => this.#isOnBoard(cell));
      if (cells.length === 0 || wasRefused) return;
      const numbers = Int32Array.from(cells.flatMap(({ x, y }) => [x, y]));
      wasRefused = !this.#playground.edit((session) => session.paint("now", numbers, thing), {
        continues,
      });
      continues = true;
    };
    paint([start]);
    // A trail of loose things is never what was meant.
    if (elementOf(playback.game, thing)?.loose) return {};
    return {
      move(pointer) {
        const cell = player.board.cellAt(pointer);
        paint(lineTo(last, cell));
        last = cell;
      },
    };
  }

  #span(corner: Point, use: (area: Rect) => void): Stroke {
    const { playback } = this.#playground;
    let area = spanning(corner, corner);
    const cancel = () => {
      this.#isSpanning = false;
      this.#outline.show(undefined);
    };
    this.#isSpanning = true;
    return {
      move: (pointer) => {
        area = spanning(corner, this.#nearestCell(pointer));
        this.#outline.show(inPixels(area, playback.game.cell));
      },
      end: () => {
        cancel();
        use(area);
      },
      cancel,
    };
  }

  /** Outlines and names the cell under the mouse. */
  #followPointer() {
    const { playback, player } = this.#playground;
    const { board } = player;
    const label = h("div", { class: "pointed", "aria-hidden": "true" });
    player.stage.append(label);
    let pointer: ClientPoint | undefined;

    const update = () => {
      const pointed = pointer && board.cellAt(pointer);
      const cell = pointed && this.#isOnBoard(pointed) ? pointed : undefined;
      const thing = cell && playback.tryRead((session) => session.thing_at(cell.x, cell.y));
      const element = thing && elementOf(playback.game, thing.element);
      setText(label, cell && element ? `${element.label} · ${cell.x}, ${cell.y}` : "");
      if (this.#isSpanning) return;
      this.#outline.show(cell && inPixels(spanning(cell, cell), playback.game.cell));
    };
    board.element.addEventListener("pointermove", (event) => {
      pointer = event.pointerType === "touch" ? undefined : event;
      update();
    });
    board.element.addEventListener("pointerleave", () => {
      pointer = undefined;
      update();
    });
    board.on("draw", update);
  }

  #nearestCell(pointer: ClientPoint): Point {
    const { x, y } = this.#playground.player.board.cellAt(pointer);
    const { width, height } = this.#playground.playback.state.size;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  #isOnBoard(cell: Point) {
    return contains({ x: 0, y: 0, ...this.#playground.playback.state.size }, cell);
  }
}
