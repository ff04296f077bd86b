// A plain text area, for scenes and scripts.

import { h } from "../core/dom.ts";

interface Options {
  label: string;
  language: "scene" | "script" | "text";
  text: string;
  onChange(text: string): void;
  onBlur?(): void;
}

export function createEditor({ label, text, onChange, onBlur }: Options) {
  const input = h("textarea", { class: "code", "aria-label": label, wrap: "off", onblur: onBlur });
  input.addEventListener("input", () => onChange(input.value));
  input.value = text;
  return {
    element: input,
    get text() {
      return input.value;
    },
    set text(text: string) {
      input.value = text;
    },
    showError(error?: { line: number; column: number; message: string }) {
      input.ariaInvalid = String(Boolean(error));
    },
    markLine(_line?: number) {},
    goTo(line: number, column = 1) {
      const before = input.value.split("\n", line - 1);
      const place = before.reduce((sum, row) => sum + row.length + 1, Math.max(0, column - 1));
      input.focus();
      input.setSelectionRange(place, place);
    },
  };
}
