// A GIF or a PNG: its choices, its preview, and the markup that shows it.

import { Download } from "lucide";
import { file_line } from "#wasm/tickscope.js";
import { button, type Child, fill, formatCount, h, relabel, uniqueId } from "../core/dom.ts";
import { Helper } from "../core/helper.ts";
import type { Clip } from "../core/types.ts";
import { guard, messageOf } from "../core/wasm.ts";
import { ClipForm, type Format } from "./clip-form.ts";
import type { ClipOffer } from "./clip-worker.ts";
import { isTooLong, type LinkBase, TOO_LONG } from "./link-base.ts";
import { markdownPicture } from "./markup.ts";
import { preview } from "./preview.ts";
import type { SharedRun } from "./shared-run.ts";
import { asSentence, hint, save, snippet, warning } from "./snippet.ts";

/** Where the picture is going, which decides the markup that is offered. */
type Audience = "wiki" | "anywhere";

interface Made {
  clip: Clip;
  file: File;
  url: string;
}

export class ClipPanel {
  readonly #run: SharedRun;
  readonly #base: LinkBase;
  readonly #format: Format;
  readonly #askForAddress: () => HTMLElement | undefined;
  readonly #form: ClipForm;
  readonly #helper = new Helper<ClipOffer>(
    () => new Worker(new URL("./clip-worker.ts", import.meta.url), { type: "module" }),
  );
  readonly #stage = h("div", { class: "clip-stage" });
  readonly #facts = h("p", { class: "hint clip-facts", role: "status" });
  readonly #download = button("", () => void this.#save(), { look: "primary" });
  readonly #downloadRow = h("div", { class: "row", hidden: true }, this.#download);
  readonly #results = h("div");
  readonly #element: HTMLElement;
  #audience: Audience | undefined;
  #made: Made | undefined;
  /** Of the clip that is being made. It never settles if that is given up. */
  #making: Promise<void> | undefined;
  /** The reader's own alt text outlasts a change of the picture. */
  #ownAlt: string | undefined;

  constructor(
    run: SharedRun,
    base: LinkBase,
    format: Format,
    askForAddress: () => HTMLElement | undefined,
  ) {
    this.#run = run;
    this.#base = base;
    this.#format = format;
    this.#askForAddress = askForAddress;
    this.#form = new ClipForm(run, format, () => this.#make());
    this.#download.classList.add("download");
    this.#downloadRow.append(hint("Keep this name when you upload it."));
    const studio = h("div", { class: "studio" }, this.#stage, this.#facts, this.#form.element);
    this.#element = h("div", {}, studio, this.#downloadRow, this.#results);
  }

  /** The clip is first made when it is first shown. */
  show(audience: Audience): HTMLElement {
    if (!this.#audience) this.#make();
    this.#audience = audience;
    this.#showResults();
    return this.#element;
  }

  /** It makes its clip anew when it is next shown. */
  forget() {
    this.#giveUp();
    this.#audience = undefined;
  }

  /**
   * The old clip stays, under the progress, until there is a new one. A change is often made by
   * leaving a field, for a click on Download that is already under way.
   */
  #make() {
    if (this.#making) this.#helper.stop();
    const name = this.#format.toUpperCase();
    const bar = h("progress", { "aria-label": `Making the ${name}` });
    const cancel = button("Cancel", () =>
      this.#offerRetry("Cancelled.", `Make the ${name}`).focus(),
    );
    this.#showNotice(h("p", {}, `Making the ${name}…`), bar, cancel);
    this.#results.inert = true;
    this.#making = this.#record(bar).then(
      (clip) => this.#showClip(clip),
      (error) => void this.#offerRetry(asSentence(messageOf(error)), "Try again"),
    );
  }

  async #record(bar: HTMLProgressElement) {
    await this.#helper.ask((offer) => offer.start(this.#run.text, this.#form.request));
    for (;;) {
      const result = await this.#helper.ask(async (offer) => offer.work());
      if (typeof result !== "number") return result;
      bar.value = result;
    }
  }

  async #save() {
    await this.#making;
    if (this.#made) save(this.#made.file);
  }

  #offerRetry(text: string, label: string) {
    this.#giveUp();
    const retry = button(label, () => this.#form.element.reportValidity() && this.#make());
    this.#showNotice(h("p", { role: "alert" }, text), retry);
    return retry;
  }

  #showNotice(...content: Child[]) {
    this.#stage.querySelector(".clip-notice")?.remove();
    this.#stage.append(h("div", { class: "clip-notice" }, ...content));
  }

  #showClip(clip: Clip) {
    const { fileStem } = this.#run;
    const name = this.#format === "gif" ? `${fileStem}.gif` : `${fileStem}-${clip.span.last}.png`;
    const file = new File([clip.bytes], name, { type: `image/${this.#format}` });
    const url = URL.createObjectURL(file);
    this.#replaceClip({ clip, file, url });
    fill(
      this.#stage,
      preview(this.#run, clip, url, (cells) => this.#form.cropTo(cells)),
    );
    fill(this.#facts, this.#describe(clip), h("span", { class: "drag" }, "Drag on it to crop"));
    relabel(this.#download, `Download ${name}`, Download);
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
    const link = this.#base.link(clip.fragment);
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
      ...clip.warnings.map((text) => warning(asSentence(text))),
      isTooLong(link) ? warning(TOO_LONG) : (this.#askForAddress() ?? markup),
      h("div", { class: "snippet" }, h("label", { for: id }, "Alt text"), alt),
    );
  }

  #giveUp() {
    this.#helper.stop();
    this.#replaceClip(undefined);
    fill(this.#stage);
    fill(this.#facts);
  }

  #replaceClip(made: Made | undefined) {
    if (this.#made) URL.revokeObjectURL(this.#made.url);
    this.#made = made;
    this.#making = undefined;
    this.#downloadRow.hidden = !made;
    this.#results.inert = false;
    this.#showResults();
  }
}
