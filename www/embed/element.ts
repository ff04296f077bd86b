// <tick-scope>: its attributes, and its life on a page.

import type { Observation } from "../core/types.ts";
import { Card } from "./card.ts";
import { errorBox } from "./error-box.ts";
import { Frame } from "./frame.ts";
import { type Runtime, whenParsed } from "./runtime.ts";
import { readSource, type Start, sourceOf } from "./source.ts";

export const TAG = "tick-scope";

export interface TickScopeElement extends HTMLElement {
  /** Resolves once the first frame, or an error, is shown. */
  readonly ready: Promise<void>;
  /** What `tickscope run --json` prints for this tick. Null while there is no run. */
  observe(): Observation | null;
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: TickScopeElement;
  }
}

export function defineElement(runtime: Runtime) {
  class TickScope extends HTMLElement implements TickScopeElement {
    static readonly observedAttributes = ["scene", "link", "src", "playground"];

    /** Made with the first thing to show. Until then the page keeps the shape that it has. */
    #frame: Frame | undefined;
    #card: Card | undefined;
    /** The source that is shown or on its way. A newer one overtakes it. */
    #wanted: string | undefined;
    #ready = Promise.resolve();

    constructor() {
      super();
      const anyText = { childList: true, characterData: true, subtree: true };
      new MutationObserver(() => this.#refresh()).observe(this, anyText);
    }

    get ready() {
      return this.#ready;
    }

    observe() {
      return this.#card?.playback.tryRead((session) => session.observe()) ?? null;
    }

    connectedCallback() {
      this.#refresh();
    }

    attributeChangedCallback() {
      this.#card?.refreshLink();
      this.#refresh();
    }

    disconnectedCallback() {
      // A move within the page comes back before this, and keeps its run.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#wanted = undefined;
        this.#clear();
      });
    }

    #refresh() {
      if (this.isConnected) this.#ready = Promise.all([this.#ready, this.#show()]).then(() => {});
    }

    async #show() {
      await whenParsed();
      const source = sourceOf(this);
      const wanted = JSON.stringify(source);
      if (!this.isConnected || wanted === this.#wanted) return;
      this.#wanted = wanted;
      let start: Start | undefined;
      try {
        start = await readSource(source, () => runtime.load(), runtime.playground(null));
        await runtime.load(start.text);
        try {
          this.#presentCard(wanted, start);
        } catch {
          // Only the whole build can say what is wrong.
          await runtime.load();
          this.#presentCard(wanted, start);
        }
      } catch (error) {
        const text = start?.text ?? (source.kind === "text" ? source.value : "");
        if (wanted === this.#wanted) this.#present(errorBox(error, text));
      }
    }

    #presentCard(wanted: string, start: Start) {
      if (wanted !== this.#wanted) return;
      const card = new Card(start, () => runtime.playground(this.getAttribute("playground")));
      this.#present(card.element, card);
    }

    #present(content: HTMLElement, card?: Card) {
      this.#clear();
      this.#card = card;
      this.#frame ??= new Frame(this);
      this.#frame.show(content, card?.playback);
    }

    #clear() {
      this.#card?.playback.dispose();
      this.#card = undefined;
      this.#frame?.clear();
    }
  }
  customElements.define(TAG, TickScope);
}
