// The canvas: a window on the board, scaled by whole device pixels.

import { h, shortened } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import { inPixels } from "../core/geometry.ts";
import type { Point, Rect, Size } from "../core/types.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";
import { centreOf, fittingZoom, type Look, type Placement, place } from "./viewport.ts";

/** A fitted board stops growing at this many CSS pixels for each of its own. */
const LARGEST_FIT = 5;

/**
 * In CSS pixels, and at any usual ratio a whole number of device pixels. Layout rounds the canvas to
 * those before its transform, which at another size would make its rows uneven.
 */
const EVEN_SIZE: Size = { width: 240, height: 240 };

export interface BoardOptions {
  /** Fills its box with what lies around the game's own view. Otherwise it shows only that view. */
  showsSurroundings?: boolean;
}

/** Such as a pointer event. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

export class Board extends Emitter<{ draw: [] }> {
  readonly canvas = h("canvas", { role: "img" });
  /** The box. Its size comes from CSS, by default with the shape of the game's view. */
  readonly element = h("div", { class: "board" }, this.canvas);

  readonly #playback: Playback;
  readonly #options: BoardOptions;
  readonly #observer = new ResizeObserver(([entry]) => entry && this.#measure(entry));
  #box: Size = { width: 0, height: 0 };
  /** Whether a style sheet, with `--fluid`, would rather fill the box than keep pixels whole. */
  #isFluid = false;
  /** Without one, the view follows the game's camera. */
  #look: Look | undefined;
  #placement: Placement | undefined;

  constructor(playback: Playback, options: BoardOptions = {}) {
    super();
    this.#playback = playback;
    this.#options = options;
    playback.on("open", () => {
      this.#look = undefined;
    });
    playback.on("frame", () => this.draw());
    playback.on("dispose", () => this.#observer.disconnect());
    try {
      // This box also reports a move to a display of another density.
      this.#observer.observe(this.element, { box: "device-pixel-content-box" });
    } catch {
      this.#observer.observe(this.element);
    }
    this.draw();
  }

  /** The reader's own pan and zoom, if any. */
  get look() {
    return this.#look;
  }

  set look(look: Look | undefined) {
    this.#look = look;
    this.draw();
  }

  /** CSS pixels for each of the board's. */
  get scale() {
    return (this.#placement?.look.zoom ?? devicePixelRatio) / devicePixelRatio;
  }

  /** In device pixels. */
  get box() {
    return this.#box;
  }

  /** The look that shows: the reader's own within bounds, or else the camera's. */
  get shown() {
    return this.#placement?.look;
  }

  /** The board's pixel under a pointer. It may lie outside the board. */
  pixelAt({ clientX, clientY }: ClientPoint): Point {
    const box = this.element.getBoundingClientRect();
    const origin = this.inBox({ x: 0, y: 0, width: 0, height: 0 });
    return {
      x: Math.floor((clientX - box.left - origin.x) / this.scale),
      y: Math.floor((clientY - box.top - origin.y) / this.scale),
    };
  }

  /** The cell under a pointer. It may lie outside the board. */
  cellAt(pointer: ClientPoint): Point {
    const { x, y } = this.pixelAt(pointer);
    const { width, height } = this.#playback.game.cell;
    return { x: Math.floor(x / width), y: Math.floor(y / height) };
  }

  /** Where some of the board's pixels are in the box, in CSS pixels. */
  inBox({ x, y, width, height }: Rect): Rect {
    const { scale } = this;
    const origin = this.#placement?.origin ?? { x: 0, y: 0 };
    return {
      x: origin.x / devicePixelRatio + x * scale,
      y: origin.y / devicePixelRatio + y * scale,
      width: width * scale,
      height: height * scale,
    };
  }

  draw() {
    const { game, state, info } = this.#playback;
    const { camera } = state;
    const { canvas } = this;
    this.element.style.setProperty("--shape", `${camera.width} / ${camera.height}`);
    const label = word("board-in-game", shortened(info.title) || word("untitled"), game.label);
    if (canvas.ariaLabel !== label) canvas.setAttribute("aria-label", label);

    // A box that is hidden, or not yet laid out, still gets a picture: it may be printed.
    const box = this.#box.width > 0 && this.#box.height > 0 ? this.#box : camera;
    const largest = Math.ceil(LARGEST_FIT * devicePixelRatio);
    const look = this.#look ?? {
      centre: centreOf(camera),
      zoom: fittingZoom(camera, box, largest, this.#isFluid),
    };
    const bounds = this.#options.showsSurroundings || this.#look ? this.wholeBoard : camera;
    this.#placement = place(bounds, game.cell, box, look);

    const { view, isOverview, target } = this.#placement;
    if (canvas.width !== view.width) canvas.width = view.width;
    if (canvas.height !== view.height) canvas.height = view.height;
    const { width, height } = devicePixelRatio % 1 > 0 ? EVEN_SIZE : view;
    canvas.style.width = `${width}px`;
    canvas.style.height = `${height}px`;
    // A transform keeps fractions that layout would round away.
    const matrix = [target.width / width, 0, 0, target.height / height, target.x, target.y];
    canvas.style.transform = `matrix(${matrix.map((term) => term / devicePixelRatio)})`;
    const zoom = target.width / view.width;
    canvas.classList.toggle("shrunk", zoom < 1 || (this.#isFluid && zoom < 3 && zoom % 1 > 0));

    const context = canvas.getContext("2d");
    if (!context) return;
    this.#playback.tryRead((session) => {
      session.set_view(view.x, view.y, view.width, view.height, isOverview);
      session.draw(context);
    });
    this.emit("draw");
  }

  /** In its own pixels. */
  get wholeBoard() {
    const { game, state } = this.#playback;
    return inPixels({ x: 0, y: 0, ...state.size }, game.cell);
  }

  /** As laid out: a dialog that is scaling up round the board makes it look smaller than it is. */
  #measure({ contentRect: { width, height } }: ResizeObserverEntry) {
    this.#box = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    this.#isFluid = Boolean(getComputedStyle(this.element).getPropertyValue("--fluid"));
    this.draw();
  }
}
