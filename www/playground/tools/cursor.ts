// The cell that is pointed at, by a mouse, a finger or the keyboard's cursor, which does all that one can.

import { h, setText } from "../../core/dom.ts";
import { clamp, inPixels, spanning } from "../../core/geometry.ts";
import type { Point } from "../../core/types.ts";
import type { ClientPoint } from "../../player/board.ts";
import { pan } from "../../player/roaming.ts";
import { centreOf } from "../../player/viewport.ts";
import { RIGHT_BUTTON, type StartStroke, type Stroke } from "../gestures.ts";
import type { Playground } from "../playground.ts";
import { Outline } from "../selection.ts";
import { elementOf } from "../things.ts";
import { isOnBoard, nearestCell } from "./strokes.ts";

const STEPS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
/** In cells, with Ctrl. */
const LONG_STEP = 10;
/** A finger hides what it touches, so the cell's name stays after it lifts. */
const LINGER_MS = 1500;

const INVITATION = "Press Enter for a cursor";
const HELP = "Arrows move, Enter uses the tool, Escape leaves";

export class Cursor {
  readonly #playground: Playground;
  readonly #start: StartStroke;
  readonly #outline: Outline;
  readonly #label = h("div", { class: "pointed", "aria-hidden": "true" });
  readonly #speech = h("p", { class: "visually-hidden", "aria-live": "polite" });
  #pointer: ClientPoint | undefined;
  /** While it is out, the arrow keys are its own and not the game's. */
  #isOut = false;
  #cell: Point | undefined;
  #stroke: Stroke | undefined;

  constructor(playground: Playground, start: StartStroke) {
    this.#playground = playground;
    this.#start = start;
    const { board, stage } = playground.player;
    const { element } = board;
    this.#outline = new Outline(board, "outline");
    stage.append(this.#label, this.#speech);
    element.setAttribute("aria-description", `${INVITATION}. ${HELP}.`);

    let timer: ReturnType<typeof setTimeout> | undefined;
    const point = (pointer?: ClientPoint) => {
      clearTimeout(timer);
      this.#pointer = pointer;
      this.#show();
    };
    element.addEventListener("pointerdown", point);
    element.addEventListener("pointermove", point);
    element.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "touch") timer = setTimeout(point, LINGER_MS);
      else point();
    });
    element.addEventListener("pointerdown", () => this.#putAway(), { capture: true });
    element.addEventListener("blur", () => this.#putAway());
    element.addEventListener("focus", () => this.#show());
    element.addEventListener("keydown", (event) => {
      if (event.target !== element || event.altKey || !this.#take(event)) return;
      event.preventDefault();
      this.#show();
      this.#speak();
    });
    element.addEventListener("keyup", ({ key }) => {
      if (key === "Shift" && !this.#stroke?.isUnfinished) this.#finish("end");
    });
    board.on("draw", () => {
      this.#show();
      if (!playground.playback.isPlaying) this.#speak();
    });
  }

  #speak() {
    setText(this.#speech, this.#isOut && this.#cell ? this.#describe(this.#cell) : "");
  }

  /** Tells whether the key was one of its own. */
  #take({ key, shiftKey, ctrlKey, metaKey, repeat }: KeyboardEvent) {
    if (!this.#isOut) return key === "Enter" && this.#bringOut();
    const step = STEPS[key];
    if (step) this.#move(step, ctrlKey || metaKey ? LONG_STEP : 1, shiftKey);
    else if (key === "Enter" || key === " ") repeat || this.#press();
    else if (key === "Delete" || key === "Backspace") this.#press(RIGHT_BUTTON);
    else if (key === "Escape" && this.#stroke) this.#finish("cancel");
    else if (key === "Escape") this.#putAway();
    else return false;
    return true;
  }

  #bringOut() {
    const { playback, player, selection } = this.#playground;
    const box = centreOf(player.board.element.getBoundingClientRect());
    const middle = player.board.cellAt({ clientX: box.x, clientY: box.y });
    this.#cell = nearestCell(playback, selection.cell ?? this.#cell ?? middle);
    this.#isOut = true;
    return true;
  }

  #putAway() {
    this.#finish("cancel");
    this.#isOut = false;
    this.#show();
  }

  #move(step: Point, cells: number, paints: boolean) {
    const from = this.#cell;
    if (!from) return;
    if (paints) this.#stroke ??= this.#start(this.#inWindow(from));
    const to = { x: from.x + step.x * cells, y: from.y + step.y * cells };
    this.#cell = nearestCell(this.#playground.playback, to);
    this.#keepInView(this.#cell);
    this.#stroke?.move?.(this.#inWindow(this.#cell));
  }

  #press(button?: number) {
    if (this.#stroke || !this.#cell) return this.#finish("end");
    this.#keepInView(this.#cell);
    const press = { ...this.#inWindow(this.#cell), button };
    this.#stroke = this.#start(press);
    if (this.#stroke.isUnfinished) this.#stroke.move?.(press);
    else this.#finish("end");
  }

  #finish(how: "end" | "cancel") {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    stroke?.[how]?.();
  }

  #inBox(cell: Point) {
    const { playback, player } = this.#playground;
    return player.board.inBox(inPixels(spanning(cell, cell), playback.game.cell));
  }

  #inWindow(cell: Point): ClientPoint {
    const box = this.#playground.player.board.element.getBoundingClientRect();
    const { x, y } = centreOf(this.#inBox(cell));
    return { clientX: box.x + x, clientY: box.y + y };
  }

  #keepInView(cell: Point) {
    const { board } = this.#playground.player;
    const { x, y, width, height } = this.#inBox(cell);
    const right = clamp(x, 0, board.element.clientWidth - width) - x;
    const down = clamp(y, 0, board.element.clientHeight - height) - y;
    if (right || down) pan(board, right, down);
  }

  #describe({ x, y }: Point) {
    const { playback } = this.#playground;
    const thing = playback.tryRead((session) => session.thing_at(x, y));
    const label = thing && elementOf(playback.game, thing.element)?.label;
    const place = (this.#playground.isEditing || this.#isOut) && `${x}, ${y}`;
    return [label, place].filter(Boolean).join(" · ");
  }

  #show() {
    const { playback, player } = this.#playground;
    const { board } = player;
    const pointed = this.#isOut ? this.#cell : this.#pointer && board.cellAt(this.#pointer);
    const cell = pointed && isOnBoard(playback, pointed) ? pointed : undefined;
    const isInvited = board.element.matches(":focus-visible:not(.pointed-at)");
    const text = cell ? this.#describe(cell) : isInvited ? INVITATION : "";
    setText(this.#label, this.#isOut ? `${text} · ${HELP}` : text);
    board.element.classList.toggle("has-cursor", this.#isOut);
    this.#outline.show(cell && inPixels(spanning(cell, cell), playback.game.cell));
  }
}
