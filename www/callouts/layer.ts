// Labels, arrows, outlines and watched fields, over the board and at the display's resolution.

import { fill, h, shortened, svg } from "../core/dom.ts";
import type { Point, Rect, Sign, Size } from "../core/types.ts";
import type { Board } from "../player/board.ts";
import { centreOf } from "../player/viewport.ts";
import { overlap, placeLabel } from "./placing.ts";

/** In CSS pixels. */
const BARB_LENGTH = 9;
const SHORTEST_ARROW = 26;
/** In cells: an arrow stops this far short of its cell's middle, so that the cell can be seen. */
const CLEARANCE = 0.4;
/** In characters. */
const LONGEST_LABEL = 300;
/** At once. More would cover the board, and take long to place. */
const MOST_LABELS = 50;

export class CalloutLayer {
  readonly #lines = svg("svg", { "aria-hidden": "true" });
  readonly #tags = h("div", { "aria-hidden": "true" });
  readonly #labels = h("div");
  readonly element = h("div", { class: "callouts" }, this.#lines, this.#tags, this.#labels);

  readonly #board: Board;
  /** What each part last showed, so that one that stands still is left alone. */
  readonly #shown = new Map<Element, string>();
  #signs: readonly Sign[] = [];
  #chosen: number | undefined;

  constructor(board: Board) {
    this.#board = board;
    board.element.append(this.element);
  }

  /** The callout that an author is changing. It gets handles. */
  set chosen(callout: number | undefined) {
    this.#chosen = callout;
    this.show(this.#signs);
  }

  show(signs: readonly Sign[]) {
    this.#signs = signs;
    this.element.hidden = signs.length === 0;
    if (this.element.hidden) return;
    const box = { width: this.element.clientWidth, height: this.element.clientHeight };
    const placed = signs.map((sign): Sign => {
      const [start, end] = sign.ends;
      return { ...sign, ends: [this.#board.inBox(start), this.#board.inBox(end)] };
    });
    const inSight = placed.filter(({ ends }) => overlap(ends[0], { x: 0, y: 0, ...box }));
    const lines = placed.filter(({ kind }) => kind === "arrow" || kind === "outline");
    const tags = inSight.filter(({ kind }) => kind === "tag");
    const labels = inSight.filter(({ kind }) => kind === "label").slice(0, MOST_LABELS);
    const hasChanged = (part: Element, own: Sign[]) => {
      const [before, now] = [this.#shown.get(part), JSON.stringify([own, box, this.#chosen])];
      this.#shown.set(part, now);
      return now !== before;
    };
    if (hasChanged(this.#lines, lines))
      fill(this.#lines, ...lines.map((it) => this.#line(it, box)));
    if (hasChanged(this.#tags, tags)) fill(this.#tags, ...tags.map(tag));
    if (hasChanged(this.#labels, labels)) this.#showLabels(labels, box);
  }

  #line({ callout, kind, ends: [start, end] }: Sign, box: Size) {
    const { d, handles } = kind === "arrow" ? arrow(start, end) : outline(start, box);
    const paths = ["reach", "halo", "stroke"].map((name) => svg("path", { class: name, d }));
    const grips = (callout === this.#chosen ? handles : []).map(({ x, y }, end) =>
      svg("circle", { cx: x, cy: y, r: 6, "data-end": end }),
    );
    return svg("g", { class: `callout-${kind}`, "data-callout": callout }, ...paths, ...grips);
  }

  #showLabels(labels: Sign[], box: Size) {
    const chips = labels.map(({ callout, text }) => {
      const chip = h("div", { class: "callout-label", "data-callout": callout });
      chip.classList.toggle("chosen", callout === this.#chosen);
      chip.append(h("span", { dir: "auto" }, shortened(text, LONGEST_LABEL)));
      return chip;
    });
    fill(this.#labels, ...chips);
    // All are measured before any is moved, which takes one layout.
    const sizes = chips.map((chip) => ({ width: chip.offsetWidth, height: chip.offsetHeight }));
    const earlier: Rect[] = [];
    for (const [index, { ends }] of labels.entries()) {
      const [chip, size] = [chips[index], sizes[index]];
      if (!chip || !size) continue;
      const { side, area } = placeLabel(size, ends[0], box, earlier);
      const target = centreOf(ends[0]);
      earlier.push(area);
      chip.dataset.side = side;
      chip.style.translate = `${area.x}px ${area.y}px`;
      chip.style.setProperty("--x", `${target.x - area.x}px`);
      chip.style.setProperty("--y", `${target.y - area.y}px`);
    }
  }
}

function tag({ ends: [thing], value }: Sign) {
  const element = h("span", { class: "callout-tag" }, value);
  element.style.translate = `calc(${centreOf(thing).x}px - 50%) max(0px, ${thing.y}px - 70%)`;
  return element;
}

function arrow(tail: Rect, head: Rect) {
  const to = centreOf(head);
  const isNowhere = tail.x === head.x && tail.y === head.y;
  const from = isNowhere ? { x: to.x, y: head.y - SHORTEST_ARROW } : centreOf(tail);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const x = to.x - across * CLEARANCE * head.width;
  const y = to.y - down * CLEARANCE * head.height;
  const barb = (side: number) =>
    `${x - (across + side * down) * BARB_LENGTH} ${y - (down - side * across) * BARB_LENGTH}`;
  const d = `M${from.x} ${from.y}L${x} ${y}M${barb(0.7)}L${x} ${y}L${barb(-0.7)}`;
  return { d, handles: [from, to] };
}

function outline({ x, y, width, height }: Rect, box: Size) {
  // One on the box's very edge is drawn just inside it.
  const inset = (place: number, room: number) =>
    place < -1 || place > room + 1 ? place : Math.max(2, Math.min(place, room - 2));
  const corner = (point: Point) => ({
    x: inset(point.x, box.width),
    y: inset(point.y, box.height),
  });
  const [first, last] = [corner({ x, y }), corner({ x: x + width, y: y + height })];
  return { d: `M${first.x} ${first.y}H${last.x}V${last.y}H${first.x}Z`, handles: [first, last] };
}
