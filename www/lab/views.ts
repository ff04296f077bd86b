// Several views in one tab.

import { h } from "../core/dom.ts";
import { segmentsControl } from "../player/fields.ts";
import type { TabView } from "../playground/panel.ts";

export function stacked(...views: TabView[]): TabView {
  return {
    element: h("div", {}, ...views.map((view) => view.element)),
    update() {
      for (const view of views) view.update?.();
    },
    hide() {
      for (const view of views) view.hide?.();
    },
  };
}

/** One at a time, chosen by its label. `title` names the choice for a screen reader. */
export function oneOf(title: string, views: Record<string, TabView>): TabView {
  const labels = Object.keys(views);
  const slot = h("div");
  let current: TabView | undefined;
  const picker = segmentsControl(
    title,
    labels.map((label) => ({ name: label, label })),
    (label) => {
      current?.hide?.();
      show(label);
      current?.update?.();
    },
  );
  picker.element.classList.add("view-picker");

  function show(label = "") {
    current = views[label];
    picker.show(label);
    if (current) slot.replaceChildren(current.element);
  }

  show(labels[0]);
  return {
    element: h("div", {}, picker.element, slot),
    update: () => current?.update?.(),
    hide: () => current?.hide?.(),
  };
}
