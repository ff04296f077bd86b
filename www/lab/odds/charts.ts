// The histogram, and counts over time. Labels are HTML, so that they keep their size.

import { type Child, fill, formatCount, h, setText, svg } from "../../core/dom.ts";
import type { Bar, Share, Summary } from "../../core/types.ts";
import { counted } from "../parts.ts";
import { formatMean, formatShare, roundSteps } from "./numbers.ts";

const MOST_BAR_LABELS = 6;

/** `at` is from 0 to 1, rightwards or upwards. */
interface Label {
  at: number;
  text: string;
}

export interface Moment {
  tick: number;
  summary: Summary;
}

function placed<Element extends HTMLElement>(element: Element, at: number) {
  element.style.setProperty("--at", String(at));
  return element;
}

function scale(steps: number[], write: (step: number) => string = formatCount) {
  const [lowest = 0, highest = 1] = [steps[0], steps.at(-1)];
  const at = (value: number) => (value - lowest) / (highest - lowest);
  return { at, labels: steps.map((step): Label => ({ at: at(step), text: write(step) })) };
}

function frame(across: Label[], up: Label[], ...content: Child[]) {
  const axis = (name: string, labels: Label[]) =>
    h(
      "div",
      { class: name, "aria-hidden": "true" },
      ...labels.map(({ at, text }) => placed(h("span", {}, text), at)),
    );
  const plot = h("div", { class: "plot" }, axis("up", up), axis("across", across), ...content);
  plot.style.setProperty("--letters", String(Math.max(...up.map(({ text }) => text.length))));
  return plot;
}

interface Seeds {
  /** That of the run on the board. */
  current: string;
  describe(seed: number): string;
  open(seed: number): void;
}

/** A bar that is pressed opens its seed. */
export function histogram(bars: Bar[], runs: number, seeds: Seeds) {
  const hint = "Click a bar to open a seed that gave it.";
  const readout = h("p", { class: "hint readout" }, hint);
  const tallest = Math.max(...bars.map((bar) => bar.runs));
  const up = scale(roundSteps(0, (100 * tallest) / runs), (percent) => `${percent}%`);
  const stride = [1, 2, 5].find((step) => bars.length / step <= MOST_BAR_LABELS) ?? 5;
  const across = bars.flatMap(({ from, to }, index) => {
    const at = (index + (from === to ? 0.5 : 0)) / bars.length;
    return (from / (to - from + 1)) % stride === 0 ? { at, text: formatCount(from) } : [];
  });

  const column = (bar: Bar) => {
    const { from, to, seed: example } = bar;
    if (example === null) return h("span");
    const values = from === to ? formatCount(from) : `${formatCount(from)} to ${formatCount(to)}`;
    const told = `${values}: ${counted(bar.runs, "run")} (${formatShare(bar.runs / runs)})`;
    const tell = () => setText(readout, `${told}, such as ${seeds.describe(example)}.`);
    const element = h("button", {
      type: "button",
      "aria-label": `${told}. Open ${seeds.describe(example)}`,
      "aria-current": String(example) === seeds.current && "true",
      onclick: () => seeds.open(example),
      onpointerenter: tell,
      onfocus: tell,
    });
    return placed(element, up.at((100 * bar.runs) / runs));
  };
  const onpointerleave = () => setText(readout, hint);
  const columns = h("div", { class: "bars", onpointerleave }, ...bars.map(column));
  return [frame(across, up.labels, columns), readout];
}

export function overTime(moments: Moment[]) {
  const lastTick = Math.max(1, moments.at(-1)?.tick ?? 0);
  const lowest = Math.min(0, ...moments.map(({ summary }) => summary.min));
  const up = scale(roundSteps(lowest, Math.max(...moments.map(({ summary }) => summary.max))));
  const ticks = roundSteps(0, lastTick).filter((tick) => tick <= lastTick);
  const across = ticks.map((tick) => ({ at: tick / lastTick, text: formatCount(tick) }));

  const line = (figure: "mean" | "min" | "max" | "p5" | "p95") =>
    moments.map(({ tick, summary }) => `${tick / lastTick},${1 - up.at(summary[figure])}`);
  const band = (name: string, low: string[], high: string[]) =>
    svg("polygon", { class: name, points: [...low, ...high.toReversed()].join(" ") });
  const picture = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img" },
    band("all-runs", line("min"), line("max")),
    band("most-runs", line("p5"), line("p95")),
    svg("polyline", { class: "mean", points: line("mean").join(" ") }),
  );
  const [first, last] = [moments[0], moments.at(-1)];
  if (first && last) picture.ariaLabel = `${describe(first)} ${describe(last)}`;

  const keys = { mean: "Mean", "most-runs": "Middle 90%", "all-runs": "All runs" };
  const items = Object.entries(keys).map(([name, label]) => h("li", { class: name }, label));
  const legend = h("ul", { class: "legend" }, ...items);
  const readout = h("div", { class: "hint readout" }, legend);
  const cursor = h("div", { class: "cursor", hidden: true });
  const point = ({ clientX }: PointerEvent) => {
    const { left, width } = picture.getBoundingClientRect();
    const away = ({ tick }: Moment) => Math.abs(left + (tick / lastTick) * width - clientX);
    const nearest = moments.reduce((one, other) => (away(other) < away(one) ? other : one));
    placed(cursor, nearest.tick / lastTick).hidden = false;
    fill(readout, describe(nearest));
  };
  picture.addEventListener("pointermove", point);
  picture.addEventListener("pointerdown", point);
  picture.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "touch") return;
    cursor.hidden = true;
    fill(readout, legend);
  });
  return [frame(across, up.labels, picture, cursor), readout];
}

/** Shares of the seeds against a number, within their intervals. A table goes with it. */
export function shareCurve(points: (Share & { value: number })[]) {
  const across = scale(
    points.map(({ value }) => value),
    String,
  );
  const stride = Math.ceil(points.length / MOST_BAR_LABELS);
  const labels = across.labels.filter((_, index) => index % stride === 0);
  const up = scale([0, 50, 100], (percent) => `${percent}%`);
  const line = (share: (point: Share) => number) =>
    points.map((point) => `${across.at(point.value) || 0},${1 - share(point)}`);
  const band = [...line(({ ci95 }) => ci95[0]), ...line(({ ci95 }) => ci95[1]).reverse()];
  const picture = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { class: "most-runs", points: band.join(" ") }),
    svg("polyline", { class: "mean", points: line(({ held, seeds }) => held / seeds).join(" ") }),
  );
  return frame(labels, up.labels, picture);
}

function describe({ tick, summary }: Moment) {
  const { mean } = formatMean(summary);
  const most = `${formatCount(summary.p5)} to ${formatCount(summary.p95)}`;
  return `Tick ${formatCount(tick)}: mean ${mean}, middle 90% ${most}.`;
}
