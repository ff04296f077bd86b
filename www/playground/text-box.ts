// The place of a CodeMirror editor, which is fetched only once it is needed.

import { fill, h } from "../core/dom.ts";
import { messageOf } from "../core/wasm.ts";
import type { createEditor } from "../editor/index.ts";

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
  readonly #loaded: Promise<Editor | undefined>;
  #editor: Editor | undefined;
  #text = "";

  constructor(options: Options) {
    this.#loaded = import("../editor/index.ts").then(
      ({ createEditor }) => {
        this.#editor = createEditor({ ...options, text: this.#text });
        fill(this.element, this.#editor.element);
        return this.#editor;
      },
      (error) => {
        const text = `The editor did not load (${messageOf(error)}). Reload the page to try again.`;
        fill(this.element, h("p", { class: "error", role: "alert" }, text));
        return undefined;
      },
    );
  }

  /** It is not reported as a change. */
  set text(text: string) {
    this.#text = text;
    if (this.#editor && this.#editor.text !== text) this.#editor.text = text;
  }

  /** At once, or else when it has loaded. */
  use(call: (editor: Editor) => void) {
    if (this.#editor) call(this.#editor);
    else void this.#loaded.then((editor) => editor && call(editor));
  }
}
