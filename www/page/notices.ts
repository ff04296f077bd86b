// Short messages. They have a place of their own on the page, and cover nothing.

import { CircleAlert, CircleCheck, TriangleAlert, X } from "lucide";
import { button, h, icon, iconButton } from "../core/dom.ts";

const ICONS = { done: CircleCheck, warning: TriangleAlert, error: CircleAlert };
/** A passing notice stays this long, and longer for each of its characters. */
const SHORTEST_MS = 5000;
const CHARACTER_MS = 80;
const MOST_STAYING = 2;

export interface NoticeOptions {
  kind?: keyof typeof ICONS;
  action?: { label: string; run(): void };
  /**
   * It is about one act, so it goes by itself, and at the next act or passing notice. By default,
   * only warnings and what offers an action stay until they are dismissed.
   */
  isPassing?: boolean;
}

export class Notices {
  readonly element = h("section", { class: "notices", "aria-label": "Notices" });
  #passing: HTMLElement | undefined;

  constructor() {
    this.element.setAttribute("aria-live", "polite");
  }

  show(text: string, options: NoticeOptions = {}) {
    const { kind = "done", action, isPassing = kind !== "warning" && !action } = options;
    const dismiss = () => notice.remove();
    const act = () => {
      dismiss();
      action?.run();
    };
    const notice = h(
      "div",
      { class: "notice", "data-kind": kind, role: kind === "error" ? "alert" : "status" },
      icon(ICONS[kind]),
      h("p", {}, text),
      action && button(action.label, act),
      iconButton("Dismiss", X, dismiss),
    );
    this.clearPassing();
    const others = [...this.element.children].filter(
      (other) => other.querySelector("p")?.textContent !== text,
    );
    this.element.replaceChildren(...others.slice(isPassing ? 0 : 1 - MOST_STAYING), notice);
    if (!isPassing) return;
    this.#passing = notice;
    const expire = () => {
      if (notice.matches(":hover, :focus-within")) setTimeout(expire, SHORTEST_MS);
      else dismiss();
    };
    setTimeout(expire, SHORTEST_MS + text.length * CHARACTER_MS);
  }

  clearPassing() {
    this.#passing?.remove();
  }

  clear() {
    this.element.replaceChildren();
  }
}
