// The shadow root, and how it sits on its host: size, light or dark, on screen or not.

import controls from "../core/controls.css?inline";
import { fill, h } from "../core/dom.ts";
import tokens from "../core/tokens.css?inline";
import type { Playback } from "../player/playback.ts";
import player from "../player/player.css?inline";
import embed from "./embed.css?inline";
import { USUAL_ROOM, zoomsFor } from "./zoom.ts";

/** Text lighter than this, from 0 to 1, stands on a dark page. */
const LIGHT_TEXT = 0.6;

let sheet: CSSStyleSheet | undefined;

export class Frame {
  /** Has the colour of the host's text, and is as wide as the scene would like to be. */
  readonly #probe = h("div", { class: "probe", ontransitionend: () => this.#matchHost() });
  readonly #content = h("div", { class: "content" });
  readonly #element = h("div", { class: "frame" }, this.#probe, this.#content);
  readonly #visibility = new IntersectionObserver((entries) => {
    this.#setVisible(Boolean(entries.at(-1)?.isIntersecting));
  });
  #playback: Playback | undefined;
  readonly #pixelRatio: number | undefined;

  /** Without a ratio, it follows the display's. */
  constructor(host: HTMLElement, pixelRatio?: number) {
    this.#pixelRatio = pixelRatio;
    // A constructed sheet is parsed once for all, and needs nothing of a page's CSP.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(tokens + controls + player + embed);
    }
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#element);
  }

  show(content: HTMLElement, playback?: Playback) {
    this.#playback = playback;
    fill(this.#content, content);
    this.#fit();
    this.#setVisible(false);
    this.#visibility.observe(this.#content);
    // Zooming the page changes the size of a device pixel.
    window.addEventListener("resize", this.#fit);
  }

  clear() {
    this.#playback = undefined;
    fill(this.#content);
    this.#visibility.disconnect();
    window.removeEventListener("resize", this.#fit);
  }

  #setVisible(isVisible: boolean) {
    if (this.#playback) this.#playback.isSuspended = !isVisible;
    this.#matchHost();
  }

  /** Few hosts declare a colour scheme, and a reader's own preference says nothing of theirs. */
  #matchHost() {
    const lightness = /oklab\(([\d.]+)/.exec(getComputedStyle(this.#probe).outlineColor)?.[1];
    this.#content.classList.toggle("dark", Number(lightness) > LIGHT_TEXT);
  }

  readonly #fit = () => {
    const { width, height } = this.#playback?.state.camera ?? USUAL_ROOM;
    this.#element.style.setProperty("--first-shape", `${width} / ${height}`);
    const ratio = this.#pixelRatio ?? devicePixelRatio;
    const { usual, largest } = zoomsFor({ width, height }, ratio);
    const zooms = { "--usual-width": usual, "--largest-width": largest, "--zoom-step": 1 };
    for (const [name, zoom] of Object.entries(zooms)) {
      this.#element.style.setProperty(name, `${(width * zoom) / ratio}px`);
    }
  };
}
