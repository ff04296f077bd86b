// A text area with line numbers and one marked line, for scenes and scripts.

import { h, setText } from "../core/dom.ts";

/** As `--line-height` in panel.css. */
const LINE_HEIGHT = 19;
/** Only this many numbers exist at a time, however long the text. */
const NUMBERS_SHOWN = 120;

export class CodeEditor {
  readonly input: HTMLTextAreaElement;
  readonly element: HTMLElement;
  readonly #numbers = h("div", { class: "line-numbers", "aria-hidden": "true" });
  readonly #mark = h("div", { class: "marked-line", hidden: true });
  #markedLine: number | undefined;
  #lineCount = 1;

  constructor(label: string) {
    this.input = h("textarea", {
      class: "code",
      "aria-label": label,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      onscroll: () => this.#align(),
      oninput: () => this.#count(),
    });
    this.element = h("div", { class: "code-editor" }, this.#mark, this.#numbers, this.input);
  }

  get text() {
    return this.input.value;
  }

  set text(text: string) {
    if (text !== this.input.value) this.input.value = text;
    this.#count();
  }

  /** Lines count from 1. */
  mark(line: number | undefined) {
    this.#markedLine = line;
    this.#align();
  }

  /** Puts the caret at a line and column, both from 1. */
  goTo(line: number, column: number) {
    const before = this.text.split("\n", line - 1);
    const place = before.reduce((sum, text) => sum + text.length + 1, Math.max(0, column - 1));
    this.input.focus();
    this.input.setSelectionRange(place, place);
    this.input.scrollTop = line * LINE_HEIGHT - this.input.clientHeight / 2;
  }

  #count() {
    this.#lineCount = this.text.split("\n").length;
    this.#align();
  }

  #align() {
    const { scrollTop } = this.input;
    const above = Math.floor(scrollTop / LINE_HEIGHT);
    const length = Math.min(NUMBERS_SHOWN, this.#lineCount - above);
    setText(this.#numbers, Array.from({ length }, (_, index) => above + index + 1).join("\n"));
    this.#numbers.style.translate = `0 ${above * LINE_HEIGHT - scrollTop}px`;
    this.#mark.hidden = !this.#markedLine;
    this.#mark.style.translate = `0 ${((this.#markedLine ?? 1) - 1) * LINE_HEIGHT - scrollTop}px`;
  }
}
