// The place of a CodeMirror editor, which is fetched only once it is needed.

import { button, fill, h } from "../core/dom.ts";
import { LONG_TEXT } from "../core/long-text.ts";
import { messageOf } from "../core/wasm.ts";
import type { createEditor } from "../editor/index.ts";

/** The editor reads its whole text at each key. With more, that would hold up the page. */
const MOST_LINES = 15_000;

type Editor = ReturnType<typeof createEditor>;
type Options = Omit<Parameters<typeof createEditor>[0], "text">;

export interface Mistake {
  /** Both count from 1, and are 0 for a mistake that has no place. */
  line: number;
  column: number;
  message: string;
}

export function mistakeOf(error: unknown): Mistake {
  const { line = 0, column = 0 } = error as Partial<Mistake>;
  const message = messageOf(error);
  return { line, column, message: message.charAt(0).toUpperCase() + message.slice(1) };
}

export class TextBox {
  readonly element = h("div", { class: "text-box" });
  readonly #loaded: Promise<void>;
  readonly #warning = h(
    "div",
    { class: "too-long" },
    h("p", { class: "hint" }, "This text is so long that the page will pause as you edit it."),
    button("Edit it anyway", () => this.#insist()),
  );
  #editor: Editor | undefined;
  #text = "";
  /** The reader has asked for a long text, or pasted one. */
  #showsLong = false;

  constructor(options: Options) {
    const onChange = (text: string) => {
      this.#showsLong ||= isLong(text);
      options.onChange(text);
    };
    this.#loaded = import("../editor/index.ts").then(
      ({ createEditor }) => {
        const text = isLong(this.#text) ? "" : this.#text;
        this.#editor = createEditor({ ...options, onChange, text });
        this.#show();
      },
      (error) => {
        const text = `The editor did not load (${messageOf(error)}). Reload the page to try again.`;
        fill(this.element, h("p", { class: "error", role: "alert" }, text));
      },
    );
  }

  /** It is not reported as a change. */
  set text(text: string) {
    this.#text = text;
    this.#show();
  }

  /** At once, or else when it has loaded. */
  use(call: (editor: Editor) => void) {
    const use = () => this.#editor && !this.#warning.parentNode && call(this.#editor);
    if (this.#editor) use();
    else void this.#loaded.then(use);
  }

  #insist() {
    this.#showsLong = true;
    this.#show();
    this.#editor?.focus();
  }

  #show() {
    const [editor, text] = [this.#editor, this.#text];
    if (!editor) return;
    const isTextLong = isLong(text);
    const isHeldBack = isTextLong && !this.#showsLong;
    this.#showsLong &&= isTextLong;
    if (!isHeldBack && editor.text !== text) editor.text = text;
    const shown = isHeldBack ? this.#warning : editor.element;
    if (!shown.parentNode) fill(this.element, shown);
  }
}

function isLong(text: string) {
  return text.length > LONG_TEXT || text.split("\n").length > MOST_LINES;
}
