// The workbench's panel. Its tabs are grouped by what a person is doing.

import { Blocks, type IconNode, Microscope, PenLine, Presentation } from "lucide";
import { fill, h, icon } from "../core/dom.ts";
import { Emitter } from "../core/emitter.ts";
import { recall, remember } from "../page/storage.ts";
import type { MovingPlayback } from "./moving.ts";
import { throttle } from "./throttle.ts";

const REFRESH_MS = 120;
const FIRST_TAB = "paint";
const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const ACTIVITIES = {
  build: { label: "Build", icon: Blocks, title: "Paint the board, and set it up" },
  write: { label: "Write", icon: PenLine, title: "The scene and its rules, as text" },
  explain: { label: "Explain", icon: Microscope, title: "Why it happened, and what if" },
  present: {
    label: "Present",
    icon: Presentation,
    title: "Captions, callouts, and what a reader can do",
  },
};
type Activity = keyof typeof ACTIVITIES;

export interface Tab {
  id: string;
  /** One short word. An activity's only tab does without it. */
  label: string;
  icon: IconNode;
  /** By default, it explains. */
  activity?: Activity;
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
  /** Shows a line of the scene's text, counted from 1. */
  goTo?(line: number): void;
}

/** One below the other. */
export function joinViews(...parts: TabView[]): TabView {
  return {
    element: h("div", {}, ...parts.map((part) => part.element)),
    update() {
      for (const part of parts) part.update?.();
    },
  };
}

interface Entry {
  tab: Tab;
  activity: Activity;
  button: HTMLElement;
  page: HTMLElement;
  view?: TabView;
}

export class Panel extends Emitter<{ show: [id: string] }> {
  readonly element: HTMLElement;
  readonly #entries: Entry[] = [];
  readonly #activities = new Map<Activity, HTMLElement>();
  readonly #tabs = tabList("tabs", "Tools");
  /** The tab that each activity was left at. */
  readonly #lastTabs = new Map<Activity, string>();
  readonly #waits: () => boolean;
  #wanted = recall("tab") ?? FIRST_TAB;
  #isOpen = false;
  #current: Entry | undefined;

  /** While `waits` is true, it is not refreshed. */
  constructor(playback: MovingPlayback, waits: () => boolean) {
    super();
    this.#waits = waits;
    const refreshSoon = throttle(() => this.refresh(), REFRESH_MS);
    const isMoving = () => playback.isPlaying || playback.seeking;
    playback.on("frame", () => (isMoving() ? refreshSoon() : this.refresh()));
    playback.on("rest", () => this.refresh());
    playback.on("busy", () => playback.isBusy || this.refresh());

    const activities = tabList("activities", "Activities");
    for (const activity of Object.keys(ACTIVITIES) as Activity[]) {
      const { label, icon: shape, title } = ACTIVITIES[activity];
      const onclick = () => this.show(this.#lastTabs.get(activity) ?? this.#firstOf(activity));
      const attributes = {
        type: "button",
        role: "tab",
        id: `activity-${activity}`,
        title,
        onclick,
      };
      this.#activities.set(activity, h("button", attributes, icon(shape), label));
    }
    activities.append(...this.#activities.values());
    const attributes = { class: "panel for-editing", "aria-label": "Workbench" };
    this.element = h("section", attributes, activities, this.#tabs);
  }

  /** None on the first page. */
  get current(): Tab | undefined {
    return this.#current?.tab;
  }

  set isOpen(isOpen: boolean) {
    this.#isOpen = isOpen;
    if (isOpen) {
      if (!this.show(this.#wanted)) this.show(FIRST_TAB);
    } else {
      this.#current?.view?.hide?.();
      this.#current = undefined;
    }
  }

  add(tab: Tab) {
    const [id, pageId] = [`tab-${tab.id}`, `panel-${tab.id}`];
    const onclick = () => this.show(tab.id);
    const attributes = { type: "button", role: "tab", id, "aria-controls": pageId, onclick };
    const button = h("button", attributes, icon(tab.icon), tab.label);
    const page = h("div", { class: "tab-page", role: "tabpanel", id: pageId, tabindex: 0 });
    page.ariaLabel = tab.label;
    page.hidden = true;
    this.#entries.push({ tab, activity: tab.activity ?? "explain", button, page });
    this.#entries.sort((one, other) => one.tab.order - other.tab.order);
    this.element.append(page);
  }

  /** On the first page, this is the tab that Edit will open. */
  show(id: string): TabView | undefined {
    const entry = this.#entries.find(({ tab }) => tab.id === id);
    if (!entry) return undefined;
    this.#wanted = id;
    if (!this.#isOpen || entry === this.#current) return entry.view;
    const before = this.#current;
    before?.view?.hide?.();
    this.#current = entry;
    this.#lastTabs.set(entry.activity, id);
    remember("tab", id);
    this.#mark(entry, before);
    if (!entry.view) {
      entry.view = entry.tab.create();
      entry.page.append(entry.view.element);
    }
    this.refresh();
    this.emit("show", id);
    return entry.view;
  }

  refresh() {
    if (!this.#waits()) this.#current?.view?.update?.();
  }

  /** Marks an activity in which something is left unfinished. */
  flag(activity: Activity, isUnfinished: boolean) {
    this.#activities.get(activity)?.classList.toggle("unfinished", isUnfinished);
  }

  #firstOf(activity: Activity) {
    return this.#entries.find((entry) => entry.activity === activity)?.tab.id ?? FIRST_TAB;
  }

  #mark(current: Entry, before: Entry | undefined) {
    const { activity } = current;
    this.element.dataset.activity = activity;
    for (const [name, button] of this.#activities) select(button, name === activity);
    for (const entry of this.#entries) {
      select(entry.button, entry === current);
      entry.page.hidden = entry !== current;
    }
    if (before?.activity === activity) return;
    const siblings = this.#entries.filter((entry) => entry.activity === activity);
    fill(this.#tabs, ...siblings.map(({ button }) => button));
    this.#tabs.hidden = siblings.length < 2;
  }
}

function tabList(className: string, label: string) {
  const onkeydown = (event: KeyboardEvent) => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const tabs = [...list.querySelectorAll("button")];
    const next = tabs.at((tabs.indexOf(event.target as HTMLButtonElement) + step) % tabs.length);
    next?.focus();
    next?.click();
  };
  const list = h("div", { class: className, role: "tablist", "aria-label": label, onkeydown });
  return list;
}

function select(tab: HTMLElement, isSelected: boolean) {
  tab.ariaSelected = String(isSelected);
  tab.tabIndex = isSelected ? 0 : -1;
}
