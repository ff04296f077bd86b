// Elements are built, never parsed: users' text stays text, and a strict CSP has nothing to block.

import type { IconNode } from "lucide";

export type Child = Node | string | false | null | undefined;

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};

/** Attributes by their HTML names (`true` is a bare one, `false` none), and `onclick` and its kin. */
export type Attributes = Listeners & Record<string, unknown>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  assign(element, attributes);
  fill(element, ...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  assign(element, attributes);
  fill(element, ...children);
  return element;
}

function assign(element: Element, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value as EventListener);
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: Child[]) {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Of what an author has written. Laying out megabytes would hold up the page. */
export function shortened(text: string, longest = 5000) {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** Leaves equal text alone, so that nothing is laid out or announced again. */
export function setText(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

export function icon(shape: IconNode): SVGElement {
  const parts = shape.map(([tag, attributes]) => svg(tag as "path", attributes));
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, ...parts);
}

export interface ButtonOptions {
  icon?: IconNode;
  /** `primary` is filled, `quiet` has no border, and `only-icon` shows its label as a tooltip. */
  look?: "primary" | "quiet" | "only-icon";
}

export function button(label: string, onclick: () => void, options: ButtonOptions = {}) {
  const { icon: shape, look } = options;
  const element = h("button", { type: "button", class: `button ${look ?? ""}`.trim(), onclick });
  relabel(element, label, shape);
  return element;
}

export function iconButton(label: string, shape: IconNode, onclick: () => void) {
  return button(label, onclick, { icon: shape, look: "only-icon" });
}

/** Gives a button another label and icon. */
export function relabel(element: HTMLElement, label: string, shape?: IconNode) {
  fill(element, shape && icon(shape), h("span", {}, label));
  if (element.classList.contains("only-icon")) element.title = label;
}

let lastId = 0;

/** For `for` and `aria-labelledby`. */
export function uniqueId() {
  lastId += 1;
  return `tickscope-${lastId}`;
}

/** `fire-rules` as `Fire rules`. */
export function sentenceCase(name: string) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

export function formatCount(count: number) {
  return count.toLocaleString("en");
}
