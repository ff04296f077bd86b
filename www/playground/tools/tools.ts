// What a press on the board does.

import { Brush, Eraser, MousePointer2, PaintBucket, Pipette, Square } from "lucide";
import { h, iconButton } from "../../core/dom.ts";
import { Emitter } from "../../core/emitter.ts";
import type { Point, Rect } from "../../core/types.ts";
import type { ClientPoint } from "../../player/board.ts";
import { isTakenByControl } from "../../player/keys.ts";
import { drag, listenForGestures, type Press, RIGHT_BUTTON, type Stroke } from "../gestures.ts";
import type { Playground } from "../playground.ts";
import { Outline } from "../selection.ts";
import { firstBrush } from "../starters.ts";
import { elementOf } from "../things.ts";
import { Cursor } from "./cursor.ts";
import { Pointing } from "./pointing.ts";
import { isOnBoard, paint, span, trail } from "./strokes.ts";

const TOOLS = {
  select: { label: "Select", icon: MousePointer2 },
  brush: { label: "Brush", icon: Brush },
  rectangle: { label: "Rectangle", icon: Square },
  fill: { label: "Fill", icon: PaintBucket },
  eraser: { label: "Eraser", icon: Eraser },
  eyedropper: { label: "Eyedropper", icon: Pipette },
};
type Tool = keyof typeof TOOLS;

export class Tools extends Emitter<{ thing: [] }> {
  readonly pointing: Pointing;
  readonly #playground: Playground;
  readonly #buttons = new Map<Tool, HTMLElement>();
  readonly #outline: Outline;
  /** What is painted, for each game. */
  readonly #things = new Map<string, string>();
  #tool: Tool = "select";
  #useArea: ((area: Rect) => void) | undefined;

  constructor(playground: Playground) {
    super();
    const { player, toolbar, shortcuts, panel, desk, selection } = playground;
    this.#playground = playground;
    this.pointing = new Pointing(playground);
    this.#outline = new Outline(player.board, "outline");
    for (const [index, tool] of (Object.keys(TOOLS) as Tool[]).entries()) {
      const { label, icon } = TOOLS[tool];
      const run = () => this.#choose(tool);
      const button = iconButton(label, icon, run);
      button.title = `${label} (${index + 1})`;
      this.#buttons.set(tool, button);
      shortcuts.add({ keys: [String(index + 1)], label, isForEditing: true, run });
    }
    toolbar.prepend(h("div", { role: "group", "aria-label": "Tool" }, ...this.#buttons.values()));
    const deselect = () => {
      selection.select(undefined);
      this.pointing.choose(undefined);
      this.pointing.figure = undefined;
    };
    shortcuts.add({ keys: ["Escape"], label: "Select nothing", isForEditing: true, run: deselect });
    this.#eraseOnDelete();

    panel.on("show", (id) => {
      // A click paints only where the palette or the text shows what it does.
      if (id === "paint") this.#take(this.#tool === "select" ? "brush" : this.#tool);
      else this.#take(id === "scene" ? this.#tool : "select");
    });
    playground.on("mode", () => {
      if (!playground.isEditing) deselect();
      this.#take(this.#tool);
    });
    playground.firstPage.brushes.on("change", () => this.#take(this.#tool));
    desk.on("switch", () => {
      // A picked-up thing may name a script that only its own scene has.
      for (const [game, thing] of this.#things) this.#things.set(game, thing.split(" ")[0] ?? "");
      this.#take(this.#tool);
      this.emit("thing");
    });
    const start = (press: Press) =>
      playground.isEditing ? this.#start(press) : playground.firstPage.start(press);
    listenForGestures(player.board, start);
    new Cursor(playground, start);
  }

  /** As a `legend` line has it. */
  get thing(): string {
    const { game } = this.#playground.playback;
    const thing = this.#things.get(game.name);
    return thing !== undefined && elementOf(game, thing) ? thing : firstBrush(game);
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

  /** Whether a press on a callout takes hold of it. */
  get #isArranging() {
    return this.#playground.panel.current?.activity === "present";
  }

  #choose(tool: Tool) {
    const { panel } = this.#playground;
    const needsPalette = tool !== "select" && tool !== "eraser";
    if (needsPalette && panel.current?.id !== "scene") panel.show("paint");
    this.#take(tool);
  }

  #take(tool: Tool) {
    const { isEditing, firstPage, player } = this.#playground;
    this.#tool = tool;
    this.#useArea = undefined;
    player.board.element.dataset.tool = isEditing ? tool : firstPage.inHand ? "brush" : "select";
    player.board.element.classList.toggle("arranging", this.#isArranging);
    for (const [name, button] of this.#buttons) button.ariaPressed = String(name === tool);
  }

  #start(press: Press): Stroke {
    const playground = this.#playground;
    const { playback, player } = playground;
    const { when } = playground.moment;
    const { thing } = this;
    const useArea = this.#useArea;
    if (useArea) {
      this.#take(this.#tool);
      return span(playground, press, this.#outline, useArea);
    }
    const pointing = this.#isArranging && !press.button && this.pointing.start(press);
    if (pointing) {
      playground.selection.select(undefined);
      playground.panel.show("callouts");
      return pointing;
    }
    const tool =
      press.button === RIGHT_BUTTON ? "eraser" : press.altKey ? "eyedropper" : this.#tool;
    if (tool === "select") return drag(player.board, press, () => this.#select(press));
    if (tool === "brush") return trail(playground, press, { when, thing });
    if (tool === "eraser") return trail(playground, press, { when, thing: playback.game.empty });
    const { x, y } = player.board.cellAt(press);
    if (!isOnBoard(playback, { x, y })) return {};
    if (tool === "rectangle") {
      return span(playground, press, this.#outline, ({ x, y, width, height }) =>
        paint(playground, when, (session) => session.rect(when, x, y, width, height, thing)),
      );
    }
    if (tool === "fill") paint(playground, when, (session) => session.flood(when, x, y, thing));
    else void this.#pickUp({ x, y });
    return {};
  }

  async #pickUp({ x, y }: Point) {
    const thing = await this.#playground.playback.ask((session) => session.thing_at(x, y));
    if (thing) this.thing = thing.text;
  }

  /** A game that is played by clicking gets them, unless the open tab is there to look at a cell. */
  async #select(pointer: ClientPoint) {
    const { playback, player, selection, panel } = this.#playground;
    const isLooking = panel.current?.usesSelection;
    if (playback.takesClicks && !isLooking) return playback.click(player.board.cellAt(pointer));
    await selection.selectAt(pointer);
    if (selection.subject && !isLooking) panel.show("inspect");
  }

  /** It comes before the game's keys, one of which may be Delete. */
  #eraseOnDelete() {
    const playground = this.#playground;
    const keys = ["Delete", "Backspace"];
    const run = () => {
      const { subject } = playground.selection;
      const { when } = playground.moment;
      if (this.pointing.chosen !== undefined) this.pointing.remove(this.pointing.chosen);
      else if (subject) paint(playground, when, (session) => session.erase(when, subject));
    };
    playground.shortcuts.add({ keys, label: "Erase the selection", isForEditing: true, run });
    const onkeydown = (event: KeyboardEvent) => {
      const hasChoice = playground.selection.subject || this.pointing.chosen !== undefined;
      const isMeant = keys.includes(event.key) && hasChoice;
      const hasCursor = playground.player.board.element.classList.contains("has-cursor");
      if (!isMeant || hasCursor || isTakenByControl(event)) return;
      event.preventDefault();
      if (!event.repeat) run();
    };
    document.addEventListener("keydown", onkeydown, { capture: true });
  }
}
