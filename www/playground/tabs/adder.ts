import { fill, h } from "../../core/dom.ts";

export interface Addition {
  /** One without a heading is not offered. */
  group: string | undefined;
  value: string;
  label: string;
}

/** A list that drops down, from which one more thing is added to a section. */
export function adder(label: string, add: (value: string) => void) {
  const element = h("select", { class: "adder", "aria-label": label });
  let shown = "";
  element.addEventListener("change", () => {
    const { value } = element;
    element.value = "";
    add(value);
  });

  function offer(additions: Addition[]) {
    // A list that is open must hold still while the scene plays.
    if (JSON.stringify(additions) === shown) return;
    shown = JSON.stringify(additions);
    const groups = new Map<string, HTMLElement>();
    for (const { group, value, label } of additions) {
      if (!group) continue;
      if (!groups.has(group)) groups.set(group, h("optgroup", { label: group }));
      groups.get(group)?.append(h("option", { value }, label));
    }
    fill(element, h("option", { value: "" }, `${label}…`), ...groups.values());
  }
  return { element, offer };
}
