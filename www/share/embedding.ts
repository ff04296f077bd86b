// A live example's part of a page: how it will look, its choices, and its markup.

import { type Child, fill, formatCount, h } from "../core/dom.ts";
import type { Size } from "../core/types.ts";
import { shapeOf } from "../embed/shape.ts";
import { switchControl } from "../player/fields.ts";
import type { Playback } from "../player/playback.ts";
import type { Placing } from "./markup.ts";
import { shapeForm } from "./shape-form.ts";
import type { SharedRun } from "./shared-run.ts";
import { snippet } from "./snippet.ts";
import type { WayBack } from "./way-back.ts";

const SCENE_ROWS = 6;

type Writer = (scene: string, placing: Placing) => string;

/** One serves all the dialog's pages, so the example plays on from tab to tab. */
export class Embedding {
  readonly #run: SharedRun;
  readonly #playback: Playback;
  readonly #kept: Placing;
  readonly #host = h("div", { class: "preview" });
  readonly #studio: HTMLElement;
  #isPacked: boolean;
  /** Until the author says, none is for a style of its own, or a shape whose height follows its width. */
  #reservesHeight: boolean | undefined;
  #ending: AbortController | undefined;
  #size: Promise<Size> | undefined;
  /** What the page that is open has to write again after a change. */
  #writers: (() => void)[] = [];

  constructor(run: SharedRun, playback: Playback, back?: WayBack) {
    this.#run = run;
    this.#playback = playback;
    this.#kept = back?.kept ?? {};
    this.#isPacked = back?.isPacked ?? false;
    const form = shapeForm(playback, async () => {
      await run.refresh();
      this.end();
      for (const write of this.#writers) write();
    });
    const stage = h("section", { class: "embed-stage", "aria-label": "Preview" }, this.#host);
    this.#studio = h("div", { class: "studio" }, stage, form);
  }

  /** The start of a page. Markup is written around the scene's text, or a link's fragment. */
  show(label: string, write: Writer, { takesHeight = true } = {}) {
    this.#writers = [];
    const { tick } = this.#run;
    const start = tick > 0 ? `starts at tick ${formatCount(tick)} and ` : "";
    const packing = option(
      `Pack the scene into one word, which ${start}is safe in templates`,
      (isOn) => {
        this.#isPacked = isOn;
        this.#writers[0]?.();
      },
    );
    const reserving = option(
      "Reserve its height, so that the page does not jump as it loads",
      (isOn) => {
        this.#reservesHeight = isOn;
        this.#writers[0]?.();
      },
    );
    const offersHeight = takesHeight && !/(^|;)\s*height:/.test(this.#kept.style ?? "");
    const markup = this.sized((size) => {
      const { isBare, variants } = shapeOf(this.#playback.info.shapes);
      const reserves =
        offersHeight && (this.#reservesHeight ?? !(isBare || variants || this.#kept.style));
      packing.show(this.#isPacked ? "on" : "off");
      reserving.show(reserves ? "on" : "off");
      const scene = this.#isPacked ? this.#run.fragment : this.#run.text.trimEnd();
      const written = write(scene, { ...this.#kept, height: reserves ? size.height : undefined });
      return [
        snippet(label, written, { rows: SCENE_ROWS, isPrimary: true }),
        packing.element,
        offersHeight && reserving.element,
      ];
    });
    return h("div", {}, this.#studio, markup);
  }

  /** Holds what needs the embed's size, from when that is known, and follows each change. */
  sized(make: (size: Size) => Child[]) {
    const box = h("div");
    let shown: { measuring: Promise<Size>; size: Size } | undefined;
    const put = (size: Size) => {
      const focused = document.activeElement;
      const hadFocus = box.contains(focused);
      fill(box, ...make(size));
      box.inert = false;
      if (hadFocus && focused instanceof HTMLElement) focused.focus();
    };
    const write = () => {
      const measuring = this.#begin();
      if (shown?.measuring === measuring) return put(shown.size);
      // What is out of date must not be copied.
      box.inert = true;
      void measuring.then((size) => {
        if (measuring !== this.#size) return;
        shown = { measuring, size };
        put(size);
      });
    };
    this.#writers.push(write);
    write();
    return box;
  }

  /** Stops the preview. It starts anew when it is next shown. */
  end() {
    this.#ending?.abort();
    this.#size = undefined;
  }

  #begin() {
    if (this.#size) return this.#size;
    this.#ending = new AbortController();
    const [{ signal }, { text }] = [this.#ending, this.#run];
    this.#size = import("./live.ts").then(({ embedSize, showEmbed }) => {
      void showEmbed({ host: this.#host, signal }, text);
      return embedSize(text, signal);
    });
    return this.#size;
  }
}

function option(label: string, onChange: (isOn: boolean) => void) {
  const control = switchControl(label, (value) => onChange(value === "on"));
  control.element.classList.add("option");
  return control;
}
