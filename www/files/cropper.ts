import { button, h } from "../core/dom.ts";
import { clamp, contains, spanning } from "../core/geometry.ts";
import type { Point, Rect, Size } from "../core/types.ts";

const SIDES = { x: "Left", y: "Top", width: "Width", height: "Height" } as const;
type Side = keyof typeof SIDES;

/** Picks a rectangle of a board's cells: by dragging on its picture, or by numbers. */
export class Cropper {
  readonly element: HTMLElement;
  readonly fields: HTMLElement;

  readonly #board: Rect;
  readonly #onChange: () => void;
  readonly #frame = h("div", { class: "crop-frame" });
  readonly #inputs = new Map<Side, HTMLInputElement>();
  readonly #reset = button("Reset", () => this.#settle(this.#board), { look: "quiet" });
  #area: Rect;

  constructor(picture: HTMLCanvasElement, size: Size, onChange: () => void) {
    this.#board = { x: 0, y: 0, ...size };
    this.#area = this.#board;
    this.#onChange = onChange;

    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", "The board");
    const sheet = h("div", { class: "crop-sheet" }, picture, this.#frame);
    sheet.style.setProperty("--width", String(picture.width));
    sheet.style.setProperty("--height", String(picture.height));
    sheet.addEventListener("pointerdown", (event) => this.#drag(sheet, event));
    this.element = h("div", { class: "crop-stage" }, sheet);

    const sides = (Object.keys(SIDES) as Side[]).map((side) => this.#field(side));
    this.fields = h(
      "div",
      { class: "crop-fields", role: "group", "aria-label": "Crop" },
      h("p", {}, h("strong", {}, "Crop"), h("span", {}, "Drag on the picture"), this.#reset),
      ...sides,
    );
    this.#show(this.#board);
  }

  /** Undefined for the whole board. */
  get crop(): Rect | undefined {
    const isWhole =
      this.#area.width === this.#board.width && this.#area.height === this.#board.height;
    return isWhole ? undefined : this.#area;
  }

  #field(side: Side) {
    const input = h("input", { type: "number", inputmode: "numeric" });
    input.addEventListener("change", () => {
      const typed = Math.round(input.valueAsNumber);
      this.#settle({ ...this.#area, [side]: Number.isNaN(typed) ? this.#area[side] : typed });
    });
    this.#inputs.set(side, input);
    return h("label", {}, SIDES[side], input);
  }

  /** A drag that starts in the crop moves it, and any other draws a new one. */
  #drag(sheet: HTMLElement, start: PointerEvent) {
    if (start.button !== 0) return;
    start.preventDefault();
    sheet.setPointerCapture(start.pointerId);
    const { width, height } = this.#board;
    const cellAt = ({ clientX, clientY }: PointerEvent): Point => {
      const box = sheet.getBoundingClientRect();
      return {
        x: clamp(Math.floor(((clientX - box.x) / box.width) * width), 0, width - 1),
        y: clamp(Math.floor(((clientY - box.y) / box.height) * height), 0, height - 1),
      };
    };
    const [from, old] = [cellAt(start), this.crop];
    const areaFor = (to: Point): Rect => {
      if (!old || !contains(old, from)) return spanning(from, to);
      const x = clamp(old.x + to.x - from.x, 0, width - old.width);
      return { ...old, x, y: clamp(old.y + to.y - from.y, 0, height - old.height) };
    };
    sheet.onpointermove = (event) => {
      // A click that trembles is no crop.
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (distance > 4 || this.crop !== old) this.#show(areaFor(cellAt(event)));
    };
    sheet.addEventListener(
      "lostpointercapture",
      () => {
        sheet.onpointermove = null;
        this.#onChange();
      },
      { once: true },
    );
  }

  #settle(area: Rect) {
    this.#show(area);
    this.#onChange();
  }

  #show(wanted: Rect) {
    const board = this.#board;
    const [x, y] = [clamp(wanted.x, 0, board.width - 1), clamp(wanted.y, 0, board.height - 1)];
    const width = clamp(wanted.width, 1, board.width - x);
    const height = clamp(wanted.height, 1, board.height - y);
    this.#area = { x, y, width, height };

    for (const [side, input] of this.#inputs) input.value = String(this.#area[side]);
    const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
    Object.assign(this.#frame.style, {
      left: share(x, board.width),
      top: share(y, board.height),
      width: share(width, board.width),
      height: share(height, board.height),
    });
    this.#frame.hidden = !this.crop;
    // A disabled button would drop the focus.
    this.#reset.setAttribute("aria-disabled", String(!this.crop));
  }
}
