// Labelled controls for the catalogue's fields and settings. Values are scene words.

import { h, sentenceCase, uniqueId } from "../core/dom.ts";
import type { Field } from "../core/types.ts";

/** More choices, or longer ones, go in a list that drops down. */
const MOST_SEGMENTS = 4;
const MOST_SEGMENT_LETTERS = 18;

export interface Control {
  element: HTMLElement;
  /** Shows a value without reporting it. A value that is being typed is left alone. */
  show(value: string): void;
}

export type OnChange = (value: string) => void;

export function fieldControl({ label, kind }: Field, onChange: OnChange): Control {
  switch (kind.type) {
    case "switch":
      return switchControl(label, onChange);
    case "choice": {
      const isShort =
        kind.of.length <= MOST_SEGMENTS && kind.of.join("").length <= MOST_SEGMENT_LETTERS;
      const choices = kind.of.map((name) => ({ name, label: choiceLabel(name) }));
      return (isShort ? segmentsControl : selectControl)(label, choices, onChange);
    }
    case "whole":
    case "real": {
      const [min, max] = kind.of;
      const step = kind.type === "real" && "any";
      return inputControl(label, h("input", { type: "number", min, max, step }), onChange);
    }
    default:
      return inputControl(label, h("input", { type: "text", spellcheck: "false" }), onChange);
  }
}

export function switchControl(label: string, onChange: OnChange): Control {
  const input = h("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => onChange(input.checked ? "on" : "off"));
  return {
    element: labelled(label, input),
    show(value) {
      input.checked = value === "on";
    },
  };
}

export interface Choice {
  name: string;
  label: string;
}

export function selectControl(label: string, choices: readonly Choice[], onChange: OnChange) {
  const options = choices.map((choice) => h("option", { value: choice.name }, choice.label));
  const select = h("select", { onchange: () => onChange(select.value) }, ...options);
  return {
    element: labelled(label, select),
    show(value: string) {
      if (select.value !== value) select.value = value;
    },
  };
}

export function segmentsControl(label: string, choices: readonly Choice[], onChange: OnChange) {
  const id = uniqueId();
  const radios = choices.map(({ name }) =>
    h("input", { type: "radio", name: id, value: name, onchange: () => onChange(name) }),
  );
  const segments = h(
    "div",
    { class: "segments", role: "radiogroup", "aria-labelledby": id },
    ...choices.map((choice, index) => h("label", {}, radios[index], choice.label)),
  );
  return {
    element: h("div", { class: "field wraps" }, h("span", { id }, label), segments),
    show(value: string) {
      for (const radio of radios) radio.checked = radio.value === value;
    },
  };
}

export function inputControl(label: string, input: HTMLInputElement, onChange: OnChange): Control {
  let isBeingTyped = false;
  let shown = "";
  input.addEventListener("input", () => {
    isBeingTyped = true;
  });
  input.addEventListener("change", () => {
    isBeingTyped = false;
    onChange(input.value);
  });
  input.addEventListener("blur", () => {
    isBeingTyped = false;
    input.value = shown;
  });
  return {
    element: labelled(label, input),
    show(value) {
      shown = value;
      if (!isBeingTyped && input.value !== value) input.value = value;
    },
  };
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  control.id = uniqueId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

function choiceLabel(name: string) {
  return name === "dos" ? "DOS" : sentenceCase(name);
}
