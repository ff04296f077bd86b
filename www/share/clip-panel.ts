// A GIF or a PNG: its choices, its preview, and the markup that shows it.

import { file_line } from "#wasm/tickscope.js";
import { button, type Child, fill, formatCount, h, uniqueId } from "../core/dom.ts";
import type { Clip } from "../core/types.ts";
import { guard } from "../core/wasm.ts";
import { ClipForm, type Format } from "./clip-form.ts";
import { ClipMaker } from "./clip-maker.ts";
import { markdownPicture } from "./markup.ts";
import { preview } from "./preview.ts";
import type { SharedRun } from "./shared-run.ts";
import { asSentence, downloadButton, hint, snippet, warning } from "./snippet.ts";

/** Where the picture is going, which decides the markup that is offered. */
type Audience = "wiki" | "anywhere";

export class ClipPanel {
  readonly #run: SharedRun;
  readonly #format: Format;
  readonly #form: ClipForm;
  readonly #maker = new ClipMaker();
  readonly #stage = h("div", { class: "clip-stage" });
  readonly #facts = h("p", { class: "hint clip-facts", role: "status" });
  readonly #results = h("div");
  readonly #element: HTMLElement;
  #audience: Audience | undefined;
  #made: { clip: Clip; file: File; url: string } | undefined;
  /** The reader's own alt text outlasts a change of the picture. */
  #ownAlt: string | undefined;

  constructor(run: SharedRun, format: Format) {
    this.#run = run;
    this.#format = format;
    this.#form = new ClipForm(run, format, () => this.#make());
    const studio = h("div", { class: "studio" }, this.#stage, this.#facts, this.#form.element);
    this.#element = h("div", {}, studio, this.#results);
  }

  /** The clip is first made when it is first shown. */
  show(audience: Audience): HTMLElement {
    if (!this.#audience) this.#make();
    this.#audience = audience;
    this.#showResults();
    return this.#element;
  }

  dispose() {
    this.#maker.stop();
    this.#forget();
  }

  #make() {
    const name = this.#format.toUpperCase();
    const bar = h("progress", { "aria-label": `Making the ${name}` });
    const cancel = button("Cancel", () => {
      this.#maker.stop();
      this.#offerRetry("Cancelled.", `Make the ${name}`).focus();
    });
    this.#showNotice(h("p", {}, `Making the ${name}…`), bar, cancel);
    this.#maker.start({ text: this.#run.text, request: this.#form.request }, (report) => {
      if ("progress" in report) bar.value = report.progress;
      else if ("clip" in report) this.#showClip(report.clip);
      else this.#offerRetry(asSentence(report.error), "Try again");
    });
  }

  #offerRetry(text: string, label: string) {
    const retry = button(label, () => this.#form.element.reportValidity() && this.#make());
    this.#showNotice(h("p", { role: "alert" }, text), retry);
    return retry;
  }

  #showNotice(...content: Child[]) {
    this.#forget();
    fill(this.#stage, h("div", { class: "clip-notice" }, ...content));
    fill(this.#facts);
    this.#showResults();
  }

  #showClip(clip: Clip) {
    const { fileStem } = this.#run;
    const name = this.#format === "gif" ? `${fileStem}.gif` : `${fileStem}-${clip.span.last}.png`;
    const file = new File([clip.bytes], name, { type: `image/${this.#format}` });
    const url = URL.createObjectURL(file);
    this.#made = { clip, file, url };
    fill(
      this.#stage,
      preview(this.#run, clip, url, (cells) => this.#form.cropTo(cells)),
    );
    fill(this.#facts, this.#describe(clip), h("span", { class: "drag" }, "Drag on it to crop"));
    this.#showResults();
  }

  #describe({ size, seconds, bytes }: Clip) {
    const kibibytes = Math.ceil(bytes.length / 1024);
    const weight =
      kibibytes < 1024 ? `${formatCount(kibibytes)} KiB` : `${(kibibytes / 1024).toFixed(1)} MiB`;
    const length = this.#format === "gif" ? [`${seconds.toFixed(1)} s`] : [];
    return [`${size.width} × ${size.height}`, ...length, weight].join(" · ");
  }

  #showResults() {
    if (!this.#made) return fill(this.#results);
    const { clip, file } = this.#made;
    const link = this.#run.link(clip.fragment);
    const id = uniqueId();
    const alt = h("textarea", { id, rows: 2 }, this.#ownAlt ?? clip.alt);
    const markup = h("div", { class: "snippets" });
    const showMarkup = () => {
      const wikitext = guard(() => file_line(file.name, link, alt.value));
      const isForWiki = this.#audience === "wiki";
      fill(
        markup,
        snippet("Wikitext", wikitext, { isPrimary: isForWiki }),
        !isForWiki && snippet("Markdown", markdownPicture(alt.value, file.name, link)),
      );
    };
    alt.addEventListener("input", () => {
      this.#ownAlt = alt.value;
      showMarkup();
    });
    showMarkup();
    fill(
      this.#results,
      h("div", { class: "row" }, downloadButton(file), hint("Keep this name when you upload it.")),
      ...clip.warnings.map((text) => warning(asSentence(text))),
      markup,
      h("div", { class: "snippet" }, h("label", { for: id }, "Alt text"), alt),
    );
  }

  #forget() {
    if (this.#made) URL.revokeObjectURL(this.#made.url);
    this.#made = undefined;
  }
}
