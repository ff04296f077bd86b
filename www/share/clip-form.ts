// The choices for a GIF or a PNG.

import { h } from "../core/dom.ts";
import type { ClipRequest, Rect } from "../core/types.ts";
import { labelled } from "../player/fields.ts";
import type { SharedRun } from "./shared-run.ts";

export type Format = NonNullable<ClipRequest["format"]>;

const CROPS = { "": "Automatic", view: "Whole view", action: "The action", cells: "Chosen cells" };
const SCALES = [1, 2, 3, 4, 6, 8];
const SIDES = ["x", "y", "width", "height"] as const;
/** Larger numbers would not cross into the wasm, which has the real limits. */
const LARGEST_NUMBER = 2 ** 31 - 1;

export class ClipForm {
  readonly element: HTMLFormElement;
  readonly #format: Format;
  readonly #first: HTMLInputElement;
  readonly #last: HTMLInputElement;
  readonly #crop = h("select");
  readonly #sides: HTMLInputElement[];
  readonly #region = h("fieldset", { class: "region", "aria-label": "Cells" });
  readonly #scale = h("select", {}, h("option", { value: "" }, "Automatic"));
  readonly #status = h("input", { type: "checkbox", role: "switch", checked: true });
  readonly #captions = h("input", { type: "checkbox", role: "switch" });

  constructor(run: SharedRun, format: Format, onChange: () => void) {
    const isGif = format === "gif";
    this.#format = format;
    this.#first = wholeNumber(run.span.first);
    this.#last = wholeNumber(isGif ? run.span.last : run.tick);

    const crops = Object.entries(CROPS).filter(([value]) => isGif || value !== "action");
    this.#crop.append(...crops.map(([value, label]) => h("option", { value }, label)));
    this.#scale.append(...SCALES.map((value) => h("option", { value }, `${value}×`)));
    const board = { x: 0, y: 0, ...run.boardSize };
    this.#sides = SIDES.map((side) => wholeNumber(board[side]));
    const labels = ["Left", "Top", "Width", "Height"];
    this.#region.append(...this.#sides.map((input, side) => h("label", {}, labels[side], input)));

    const onchange = () => {
      this.#showRegion();
      if (this.element.reportValidity()) onChange();
    };
    this.element = h(
      "form",
      { class: "clip-form", onchange, onsubmit: (event) => event.preventDefault() },
      isGif && labelled("First tick", this.#first),
      labelled(isGif ? "Last tick" : "Tick", this.#last),
      labelled("Crop", this.#crop),
      this.#region,
      labelled("Scale", this.#scale),
      labelled(isGif ? "Counters and messages" : "The game's message", this.#status),
      run.hasCaptions && labelled("Captions", this.#captions),
    );
    this.#showRegion();
  }

  get request(): ClipRequest {
    const [x = 0, y = 0, width = 0, height = 0] = this.#sides.map((input) => input.valueAsNumber);
    const crop = this.#crop.value as keyof typeof CROPS;
    return {
      format: this.#format,
      first: this.#first.valueAsNumber,
      last: this.#last.valueAsNumber,
      crop: crop === "cells" ? { cells: { x, y, width, height } } : crop || undefined,
      scale: Number(this.#scale.value) || undefined,
      bare: !this.#status.checked,
      captions: this.#captions.checked,
    };
  }

  cropTo(cells: Rect) {
    this.#crop.value = "cells";
    for (const [index, input] of this.#sides.entries()) {
      input.valueAsNumber = cells[SIDES[index] ?? "x"];
    }
    this.element.dispatchEvent(new Event("change"));
  }

  #showRegion() {
    this.#region.hidden = this.#crop.value !== "cells";
    this.#region.disabled = this.#crop.value !== "cells";
  }
}

function wholeNumber(value: number) {
  return h("input", { type: "number", min: 0, max: LARGEST_NUMBER, required: true, value });
}
