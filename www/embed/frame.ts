// The shadow root, and how it sits on its host: size, light or dark, on screen or not.

import controls from "../core/controls.css?inline";
import { type Child, fill, h } from "../core/dom.ts";
import tokens from "../core/tokens.css?inline";
import type { Playback } from "../player/playback.ts";
import player from "../player/player.css?inline";
import embed from "./embed.css?inline";
import { fluidZoom, USUAL_ROOM, zoomsFor } from "./zoom.ts";

/** Text lighter than this, from 0 to 1, stands on a dark page. */
const LIGHT_TEXT = 0.6;

/** A constructed sheet is parsed once for all, and needs nothing of a page's CSP. */
const sheets = new Map<string, CSSStyleSheet>();

export function addStyles({ shadowRoot }: HTMLElement, css: string) {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  shadowRoot?.adoptedStyleSheets.push(sheet);
}

/** Leaves in a host only this, and the styles that every embed has. */
function present(host: HTMLElement, content: HTMLElement) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [];
  addStyles(host, tokens + controls + player + embed);
  root.replaceChildren(content);
}

export function holdPlace(host: HTMLElement, ...children: Child[]) {
  present(host, h("div", { class: "waiting" }, ...children));
}

export interface Place {
  host: HTMLElement;
  /** Ends all that is shown there. */
  signal: AbortSignal;
  /** Without one, it follows the display's. */
  pixelRatio?: number;
}

export function frame({ host, signal, pixelRatio }: Place, card: HTMLElement, playback?: Playback) {
  /** Has the colour of the host's text, and is as wide as the scene would like to be. */
  const probe = h("div", { class: "probe", ontransitionend: matchHost });
  const content = h("div", { class: "content", translate: "yes" });
  const element = h("div", { class: "frame" }, probe, content);

  /** Few hosts declare a colour scheme, and a reader's own preference says nothing of theirs. */
  function matchHost() {
    const lightness = /oklab\(([\d.]+)/.exec(getComputedStyle(probe).outlineColor)?.[1];
    content.classList.toggle("dark", Number(lightness) > LIGHT_TEXT);
  }

  function setVisible(isVisible?: boolean) {
    if (playback) playback.isSuspended = !isVisible;
    matchHost();
  }

  function fit() {
    const camera = playback?.state.camera ?? USUAL_ROOM;
    element.style.setProperty("--first-shape", `${camera.width} / ${camera.height}`);
    const ratio = pixelRatio ?? devicePixelRatio;
    const { usual, largest } = zoomsFor(camera, ratio);
    const zooms = { usual, largest, fluid: fluidZoom(camera) * ratio, step: 1 };
    for (const [name, zoom] of Object.entries(zooms)) {
      element.style.setProperty(`--${name}-width`, `${(camera.width * zoom) / ratio}px`);
    }
  }

  fill(content, card);
  present(host, element);
  fit();
  setVisible(false);
  const visibility = new IntersectionObserver((seen) => setVisible(seen.at(-1)?.isIntersecting));
  visibility.observe(content);
  signal.addEventListener("abort", () => visibility.disconnect());
  // Zooming the page changes the size of a device pixel.
  window.addEventListener("resize", fit, { signal });
}
