// The control for a setting that a reader tries out: a number has a slider beside it.

import { h, uniqueId } from "../core/dom.ts";
import type { Setting } from "../core/types.ts";
import { fieldControl } from "./fields.ts";

/** A slider with more steps than this covers only the values near the usual one. */
const MOST_STEPS = 400;

/** Laying out more at once would hold up the page. */
export const MOST_SWITCHES = 48;

export interface SettingControl {
  element: HTMLElement;
  /** `original` is the game's own value, which gets a notch. */
  show(value: string, original?: string | null): void;
}

/** `continues` is true from the second step of a drag. */
export type OnSlide = (value: string, continues?: boolean) => void;

export function settingControl({ field, group }: Setting, onChange: OnSlide): SettingControl {
  const exact = fieldControl(field, onChange);
  const { kind, label } = field;
  if (kind.type !== "whole" && kind.type !== "real") return exact;

  const [lowest, highest] = kind.of;
  const notch = h("option");
  const notches = h("datalist", { id: uniqueId() }, notch);
  const slider = h("input", { type: "range", "aria-label": label, list: notches.id });
  exact.element.classList.add("slider");
  exact.element.lastElementChild?.before(slider, notches);

  let isDragged = false;
  slider.addEventListener("input", () => {
    const continues = isDragged;
    isDragged = true;
    exact.show(slider.value);
    onChange(slider.value, continues);
  });
  // A drag that ends where it began sends no `change`.
  for (const ending of ["change", "pointerup", "blur"]) {
    slider.addEventListener(ending, () => {
      isDragged = false;
    });
  }

  /** The first value shown stands in for the game's own, so that the scale holds still. */
  let usual: number | undefined;
  function show(value: string, original?: string | null) {
    if (isDragged) return;
    usual = Number(original ?? usual ?? value);
    const step = kind.type === "whole" ? 1 : Math.abs(usual) < 2 ? 0.01 : 0.1;
    // An option's author has chosen its range.
    const isWhole = (highest - lowest) / step <= MOST_STEPS * (group === "option" ? 100 : 1);
    const reach = isWhole ? Infinity : Math.max(4 * Math.abs(usual), 20 * step);
    slider.min = String(Math.max(lowest, Math.floor(Math.min(usual - reach, Number(value)))));
    slider.max = String(Math.min(highest, Math.ceil(Math.max(usual + reach, Number(value)))));
    slider.step = String(step);
    slider.value = value;
    notch.value = original ?? "";
    exact.show(value);
  }
  return { element: exact.element, show };
}
