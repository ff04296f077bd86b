// What the example points at, and the numbers that it shows.

import { ChartSpline, MessageSquareText, MoveUpRight, Square, Trash2 } from "lucide";
import { button, fill, h, icon, iconButton, setText } from "../../core/dom.ts";
import { clamp } from "../../core/geometry.ts";
import type { Rect, StatedCallout } from "../../core/types.ts";
import { joinViews, type Tab, type TabView } from "../panel.ts";
import type { Playground } from "../playground.ts";
import { elementsInScene, ownFieldsOf } from "../things.ts";
import type { Figure, Pointing } from "../tools/pointing.ts";
import type { Tools } from "../tools/tools.ts";
import { type Addition, adder } from "./adder.ts";
import { PAGE, pager } from "./pager.ts";
import { followTyping } from "./typing.ts";

const FIGURES = {
  label: { label: "Label", icon: MessageSquareText, how: "Click the cell that it is about." },
  arrow: { label: "Arrow", icon: MoveUpRight, how: "Drag from its tail to its head." },
  outline: { label: "Outline", icon: Square, how: "Drag over the cells." },
};
const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

export function calloutsTab(playground: Playground, { pointing }: Tools): Tab {
  pointing.on("change", () => playground.panel.refresh());
  return {
    id: "callouts",
    label: "Callouts",
    icon: MessageSquareText,
    activity: "present",
    order: 110,
    create: () => ({
      ...joinViews(figures(playground, pointing), watches(playground, pointing)),
      hide() {
        pointing.figure = undefined;
        pointing.choose(undefined);
      },
    }),
  };
}

function isFigure(kind: string): kind is Figure {
  return kind in FIGURES;
}

function figures(playground: Playground, pointing: Pointing): TabView {
  const buttons = (Object.keys(FIGURES) as Figure[]).map((figure) => {
    const take = () => {
      pointing.figure = pointing.figure === figure ? undefined : figure;
    };
    return { figure, element: button(FIGURES[figure].label, take, FIGURES[figure]) };
  });
  const hint = h("p", { class: "hint", "aria-live": "polite" });
  const columns = ["From tick", "To tick"].map((words) => h("span", {}, words));
  const heading = h("div", { class: "callout-columns hint", "aria-hidden": "true" }, ...columns);
  const list = h("ul", { class: "items" });
  let rows: ReturnType<typeof figureRow>[] = [];
  let [start, shape] = [0, ""];
  const pages = pager((step) => {
    start += step * PAGE;
    pointing.choose(undefined);
    playground.panel.refresh();
  });
  pointing.on("labelled", () => rows.find(({ place }) => place === pointing.chosen)?.retype());

  const title = h("h2", {}, "Point at things");
  const tools = h("div", { class: "row" }, ...buttons.map(({ element }) => element));
  return {
    element: h("section", {}, title, tools, hint, pages.element, heading, list),
    update() {
      const { all, figure } = pointing;
      const own = all.flatMap(({ kind }, place) => (isFigure(kind) ? { kind, place } : []));
      const chosen = own.findIndex(({ place }) => place === pointing.chosen);
      start = pages.show(chosen < 0 ? start : chosen, own.length);
      const page = own.slice(start, start + PAGE);
      if (JSON.stringify(page) !== shape) {
        shape = JSON.stringify(page);
        rows = page.map(({ kind, place }) => figureRow(playground, pointing, kind, place));
        fill(list, ...rows.map(({ element }) => element));
      }
      for (const row of rows) row.show(all[row.place]);
      for (const one of buttons) one.element.ariaPressed = String(one.figure === figure);
      const idle = own.length > 0 ? "Drag one on the board to move it." : "They show in GIFs too.";
      setText(hint, figure ? FIGURES[figure].how : idle);
      heading.hidden = own.length === 0;
    },
  };
}

function figureRow({ playback }: Playground, pointing: Pointing, kind: Figure, place: number) {
  const name = `${FIGURES[kind].label} ${place + 1}`;
  let callout: StatedCallout | undefined;
  const words = h("input", { type: "text", class: "grows", "aria-label": name });
  const showWords = followTyping(words, (text, options) => {
    if (callout && text.trim()) void pointing.set(place, { ...callout, text }, options);
  });
  words.addEventListener("change", () => words.value.trim() || pointing.remove(place));
  words.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) words.blur();
  });
  const cells = h("span", { class: "grows" });

  /** The other end gives way, so that no order of typing is refused. */
  function setTicks(isFirst: boolean) {
    const tickIn = ({ value }: HTMLInputElement) =>
      value ? clamp(Math.round(Number(value)), 0, playback.info.tick_limit) : null;
    let [from, to] = [tickIn(first), tickIn(last)];
    if (from !== null && to !== null && from > to) {
      [from, to] = isFirst ? [from, null] : [null, to];
    }
    if (callout) pointing.set(place, { ...callout, first: from, last: to });
  }
  const tickInput = (label: string, placeholder: string, onchange: () => void) =>
    h("input", { type: "number", min: 0, placeholder, "aria-label": `${name} ${label}`, onchange });
  const first = tickInput("from tick", "start", () => setTicks(true));
  const last = tickInput("to tick", "end", () => setTicks(false));

  const remove = iconButton(`Remove ${name.toLowerCase()}`, Trash2, () => pointing.remove(place));
  const parts = [icon(FIGURES[kind].icon), kind === "label" ? words : cells, first, last, remove];
  const element = h("li", {}, ...parts);
  for (const type of ["focusin", "pointerdown"]) {
    element.addEventListener(type, () => pointing.choose(place));
  }
  return {
    element,
    place,
    retype() {
      words.focus();
      words.select();
    },
    show(stated: StatedCallout | undefined) {
      if (!stated) return;
      const [{ x, y, width, height }, head] = stated.ends;
      if (stated.first !== callout?.first) first.value = String(stated.first ?? "");
      if (stated.last !== callout?.last) last.value = String(stated.last ?? "");
      callout = stated;
      showWords(stated.text);
      const isArrow = kind === "arrow";
      setText(
        cells,
        isArrow ? `${x}, ${y} → ${head.x}, ${head.y}` : `${width} × ${height} at ${x}, ${y}`,
      );
      element.ariaCurrent = place === pointing.chosen ? "true" : null;
    },
  };
}

function watches(playground: Playground, pointing: Pointing): TabView {
  const { playback } = playground;
  const list = h("ul", { class: "items" });
  const add = (text: string) => {
    // A field stands on its things. A count has no place but a plot.
    const kind = text.startsWith("each ") ? "readout" : "plot";
    pointing.set(undefined, {
      kind,
      text,
      ends: [NOWHERE, NOWHERE],
      first: null,
      last: null,
    });
  };
  const more = adder("Watch a number", add);
  let shown: unknown;

  function item(callout: StatedCallout, place: number, label: string) {
    const isPlotted = callout.kind === "plot";
    const plot = iconButton(`Plot ${label}`, ChartSpline, async () => {
      await pointing.set(place, { ...callout, kind: isPlotted ? "readout" : "plot" });
      list.querySelector<HTMLElement>(`[data-place="${place}"] [aria-pressed]`)?.focus();
    });
    plot.ariaPressed = String(isPlotted);
    const remove = iconButton(`Stop watching ${label}`, Trash2, () => pointing.remove(place));
    return h("li", { "data-place": place }, h("span", { class: "grows" }, label), plot, remove);
  }

  return {
    element: h("section", {}, h("h2", {}, "Show numbers"), list, more.element),
    update() {
      if (playback.info === shown) return;
      shown = playback.info;
      const { all } = pointing;
      const choices = quantities(playground);
      const labelOf = ({ text }: StatedCallout) =>
        choices.find(({ value }) => value === text)?.label ?? text;
      fill(list, ...all.map((one, place) => !isFigure(one.kind) && item(one, place, labelOf(one))));
      more.offer(choices.filter(({ value }) => all.every(({ text }) => text !== value)));
    },
  };
}

function quantities({ playback }: Playground): Addition[] {
  const { game, state } = playback;
  const elements = elementsInScene(playback);
  const counts = elements.map(({ name, label }) => ({
    group: "How many",
    value: `count ${name}`,
    label: `${label}: how many`,
  }));
  const fields = elements.flatMap(({ name, label, loose }) => {
    const known = [...ownFieldsOf(game, name), ...(loose ? game.common_fields : [])];
    const numbers = known.filter(({ kind }) => ["whole", "real", "switch"].includes(kind.type));
    return numbers.map((field) => ({
      group: `On each ${label}`,
      value: `each ${name} ${field.name}`,
      label: `${label}: ${field.label.replace(/^.*: /, "")}`,
    }));
  });
  const live = game.counters.filter(({ name }) => state.counters?.[name] !== undefined);
  const counters = live.map(({ name, label }) => ({
    group: "Counters",
    value: `counter ${name}`,
    label,
  }));
  return [...counts, ...fields, ...counters];
}
