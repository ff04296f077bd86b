// The line between the board and the panel, which gives either more room.

import { h } from "../core/dom.ts";
import { clamp } from "../core/geometry.ts";
import { recall, remember } from "../page/storage.ts";
import type { Panel } from "./panel.ts";

/** In CSS pixels. */
const NARROWEST_PANEL = 320;
const NARROWEST_BOARD = 300;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 32, ArrowRight: -32 };

/** Text wants more room than the other tabs, so it has a width of its own. */
export function splitter(page: HTMLElement, panel: Panel) {
  const element = h("div", {
    class: "splitter for-editing",
    role: "separator",
    tabindex: 0,
    title: "Drag to resize, or double-click for the usual width",
    "aria-label": "Panel width",
    "aria-orientation": "vertical",
  });
  const name = () => (panel.current?.activity === "write" ? "text-width" : "panel-width");
  const widths = new Map<string, string | undefined>();

  function show() {
    const width = widths.has(name()) ? widths.get(name()) : recall(name());
    const limited = `clamp(${NARROWEST_PANEL}px, ${width}px, 100vw - ${NARROWEST_BOARD}px)`;
    page.style.setProperty("--panel", Number(width) > 0 ? limited : null);
  }

  function setWidth(pixels: number | undefined) {
    const widest = page.clientWidth - NARROWEST_BOARD;
    const width = pixels === undefined ? pixels : String(clamp(pixels, NARROWEST_PANEL, widest));
    widths.set(name(), width);
    remember(name(), width);
    show();
  }

  element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
  element.addEventListener("pointermove", ({ pointerId, clientX }) => {
    if (element.hasPointerCapture(pointerId)) setWidth(Math.round(page.clientWidth - clientX));
  });
  element.addEventListener("dblclick", () => setWidth(undefined));
  element.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    setWidth(step && panel.element.offsetWidth + step);
  });
  const describe = () => {
    element.ariaValueNow = String(Math.round((100 * panel.element.offsetWidth) / innerWidth));
  };
  new ResizeObserver(describe).observe(panel.element);
  describe();
  panel.on("show", show);
  return element;
}
