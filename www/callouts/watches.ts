// The numbers that a scene watches, below the board, each perhaps with a plot.

import { fill, h, setText, shortened, svg } from "../core/dom.ts";
import type { Sign } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";
import { Samples } from "./samples.ts";

const NO_VALUE = "–";

export class Watches {
  readonly element = h("dl", { class: "watches", hidden: true });
  readonly #samples: Samples;
  #rows = new Map<number, Row>();
  #shape = "[]";

  constructor(playback: Playback) {
    this.#samples = new Samples(playback, () => {
      for (const [callout, row] of this.#rows) row.plot?.show(this.#samples, callout);
    });
  }

  show(signs: readonly Sign[]) {
    const own = signs.filter(({ kind }) => kind === "readout" || kind === "plot");
    const shape = JSON.stringify(own.map(({ callout, kind, text }) => [callout, kind, text]));
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#rows = new Map(own.map((sign) => [sign.callout, row(sign)]));
      fill(this.element, ...[...this.#rows.values()].map(({ element }) => element));
      this.element.hidden = own.length === 0;
    }
    for (const { callout, value } of own) {
      // Of several things, each has its number on it. This one only says what those are.
      const tags = signs.filter((sign) => sign.kind === "tag" && sign.callout === callout);
      const differ = tags.some((tag) => tag.value !== value);
      this.#rows.get(callout)?.show(differ ? rangeOf(tags) : value);
    }
    this.#samples.take(signs);
  }
}

function rangeOf(tags: Sign[]) {
  const numbers = tags.map(({ value }) => Number(value));
  return numbers.some(Number.isNaN) ? "…" : `${Math.min(...numbers)}…${Math.max(...numbers)}`;
}

type Row = ReturnType<typeof row>;

function row({ kind, text }: Sign) {
  const number = h("span", { class: "watched" });
  const plot = kind === "plot" ? new Plot() : undefined;
  const element = h("div", {}, h("dt", { dir: "auto" }, text), h("dd", {}, number, plot?.element));
  return { element, plot, show: (value: string) => setText(number, shortened(value) || NO_VALUE) };
}

/** It is drawn in a square of side 1, and stretched. */
class Plot {
  readonly #area = svg("path", { class: "area" });
  readonly #line = svg("path", { class: "line" });
  readonly #now = svg("path", { class: "now" });
  readonly #highest = h("span");
  readonly #lowest = h("span");
  readonly element = h(
    "span",
    { class: "watch-plot", "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      this.#area,
      this.#line,
      this.#now,
    ),
    h("span", { class: "scale" }, this.#highest, this.#lowest),
  );

  show(samples: Samples, callout: number) {
    const { first, now, last } = samples.span;
    const values = samples.of(callout, first, last);
    const known = values.filter((value) => value !== undefined && !Number.isNaN(value)) as number[];
    const [lowest, highest] = [Math.min(0, ...known), Math.max(0, ...known)];
    const height = (value: number) => (1 - (value - lowest) / (highest - lowest || 1)).toFixed(3);
    const across = (step: number) => (step / (last - first)).toFixed(4);

    // A stretch ends where there was nothing to read.
    const stretches: [x: string, y: string][][] = [[]];
    for (const [step, value] of values.slice(0, now - first + 1).entries()) {
      if (Number.isNaN(value)) stretches.push([]);
      else if (value !== undefined) stretches.at(-1)?.push([across(step), height(value)]);
    }
    const drawn = stretches.filter((points) => points.length > 0);
    const filled = drawn.map(
      (points) => `M${points[0]?.[0]},${height(0)}L${points.join("L")}V${height(0)}Z`,
    );
    const end = stretches.at(-1)?.at(-1);
    this.#line.setAttribute("d", drawn.map((points) => `M${points.join("L")}`).join(""));
    this.#area.setAttribute("d", filled.join(""));
    this.#now.setAttribute("d", end ? `M${end}h0` : "");
    setText(this.#highest, String(highest));
    setText(this.#lowest, String(lowest));
  }
}
