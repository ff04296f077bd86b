// The side panel and its tabs.

import type { IconNode } from "lucide";
import { h, icon } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import type { Playback } from "../player/playback.ts";
import { throttle } from "./throttle.ts";

const REFRESH_MS = 120;
const ARROW_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

export interface Tab {
  id: string;
  /** One short word. */
  label: string;
  icon: IconNode;
  /** Lower ones come first. */
  order: number;
  /** Selecting something on the board leaves this tab open, where it would open the inspector. */
  usesSelection?: boolean;
  /** Called when the tab is first opened. */
  create(): TabView;
}

export interface TabView {
  element: HTMLElement;
  /** Called on opening, and while open after each change of tick, scene or selection. */
  update?(): void;
  /** Called when another tab opens. */
  hide?(): void;
}

interface Entry {
  tab: Tab;
  button: HTMLElement;
  page: HTMLElement;
  view?: TabView;
}

export class Panel extends Emitter<{ show: [id: string] }> {
  readonly #entries: Entry[] = [];
  readonly #list = h("div", { class: "tabs", role: "tablist", "aria-label": "Tools" });
  readonly element = h("aside", { class: "panel", "aria-label": "Side panel" }, this.#list);
  #current: Entry | undefined;

  constructor(playback: Playback) {
    super();
    const refreshSoon = throttle(() => this.refresh(), REFRESH_MS);
    const isMoving = () => playback.isPlaying || playback.seeking;
    playback.on("frame", () => (isMoving() ? refreshSoon() : this.refresh()));
    playback.on("rest", () => this.refresh());
    this.#list.addEventListener("keydown", (event) => this.#moveByKey(event));
  }

  get current(): Tab | undefined {
    return this.#current?.tab;
  }

  add(tab: Tab) {
    const [buttonId, pageId] = [`tab-${tab.id}`, `panel-${tab.id}`];
    const onclick = () => this.show(tab.id);
    const button = h(
      "button",
      { type: "button", role: "tab", id: buttonId, "aria-controls": pageId, onclick },
      icon(tab.icon),
      tab.label,
    );
    const page = h("div", { class: "tab-page", role: "tabpanel", id: pageId, tabindex: 0 });
    page.setAttribute("aria-labelledby", buttonId);
    this.#entries.push({ tab, button, page });
    this.#entries.sort((one, other) => one.tab.order - other.tab.order);
    this.#list.replaceChildren(...this.#entries.map((entry) => entry.button));
    this.element.append(page);
    this.#mark();
  }

  show(id: string) {
    const entry = this.#entries.find(({ tab }) => tab.id === id);
    if (!entry || entry === this.#current) return;
    this.#current?.view?.hide?.();
    this.#current = entry;
    this.#mark();
    if (!entry.view) {
      entry.view = entry.tab.create();
      entry.page.append(entry.view.element);
    }
    this.refresh();
    const { offsetLeft, offsetWidth } = entry.button;
    this.#list.scrollLeft = offsetLeft - (this.#list.clientWidth - offsetWidth) / 2;
    this.emit("show", id);
  }

  refresh() {
    this.#current?.view?.update?.();
  }

  #mark() {
    for (const entry of this.#entries) {
      const isCurrent = entry === this.#current;
      entry.button.setAttribute("aria-selected", String(isCurrent));
      entry.button.tabIndex = isCurrent ? 0 : -1;
      entry.page.hidden = !isCurrent;
    }
  }

  #moveByKey(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key];
    if (!step || !this.#current) return;
    event.preventDefault();
    const place = this.#entries.indexOf(this.#current) + step;
    const next = this.#entries.at(place % this.#entries.length);
    next?.button.focus();
    next?.button.click();
  }
}
