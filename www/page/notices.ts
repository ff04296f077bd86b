// Short messages at the top of the page.

import { CircleAlert, CircleCheck, TriangleAlert, X } from "lucide";
import { button, h, icon, iconButton } from "../core/dom.ts";

const ICONS = { done: CircleCheck, warning: TriangleAlert, error: CircleAlert };
const DONE_MS = 5000;
const MOST_SHOWN = 3;

export interface NoticeOptions {
  /** `done` goes by itself. The others stay until they are dismissed or another scene opens. */
  kind?: keyof typeof ICONS;
  action?: { label: string; run(): void };
}

export class Notices {
  readonly element = h("section", { class: "notices", "aria-label": "Notices" });

  constructor() {
    this.element.setAttribute("aria-live", "polite");
  }

  show(text: string, { kind = "done", action }: NoticeOptions = {}) {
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
    const others = [...this.element.children].filter(
      (other) => other.querySelector("p")?.textContent !== text,
    );
    this.element.replaceChildren(...[...others, notice].slice(-MOST_SHOWN));
    if (kind === "done") setTimeout(dismiss, DONE_MS);
  }

  clear() {
    this.element.replaceChildren();
  }
}
