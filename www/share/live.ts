// The real embed, run by the playground's own wasm: to be looked at, and to be measured.

import wasm from "#wasm/tickscope_bg.wasm?url";
import { h } from "../core/dom.ts";
import type { Size } from "../core/types.ts";
import type { Card } from "../embed/card.ts";
import { download } from "../embed/download.ts";
import { showExample, showFailure } from "../embed/example.ts";
import { addStyles, type Place } from "../embed/frame.ts";
import { Runtime } from "../embed/runtime.ts";
import worker from "../embed/worker.ts?worker";
import { USUAL_ROOM } from "../embed/zoom.ts";

/** In CSS pixels. */
const PHONE_COLUMN = 340;
/** For a reader's wider font, which may take another line. It only widens the board's margin. */
const SPARE_HEIGHT = 20;

class LoadedRuntime extends Runtime {
  override async load() {}
}

const runtime = new LoadedRuntime({
  playground: ["./", location.href],
  wasm: () => download(wasm),
  worker,
});

/** Gives the card, unless the scene fails or the place ends first. */
export async function showEmbed(place: Place, text: string) {
  let card: Card | undefined;
  await showExample(runtime, {
    ...place,
    source: { kind: "text", value: text, lines: "" },
    onCard(shown) {
      card = shown;
    },
    onFailure: (error) => showFailure(place, error, text),
  });
  return card;
}

/**
 * The box for markup that must state it before the embed is there: the board at its usual zoom on
 * a desktop, and room for every control on a phone. A real card is laid out, unseen, as on both.
 */
export async function embedSize(text: string, ending: AbortSignal): Promise<Size> {
  const host = document.body.appendChild(h("div", { inert: true }));
  host.style.cssText = "position:fixed;top:0;visibility:hidden";
  const own = new AbortController();
  ending.addEventListener("abort", () => own.abort());
  try {
    const card = await showEmbed({ host, signal: own.signal, pixelRatio: 1 }, text);
    if (!card) return USUAL_ROOM;
    const { default: addKeys } = await import("../embed/taken-over.ts");
    const isVaried = card.element.querySelector(".variants");
    // Left to the window, it would be narrower where that is.
    host.style.width = "max-content";
    host.style.maxWidth = isVaried ? "none" : `${USUAL_ROOM.width}px`;
    const desktop = measure(host, false);

    host.style.width = `${PHONE_COLUMN}px`;
    if (card.player.board.element.tabIndex === 0) {
      addKeys({ ...card.parts, addStyles: (css) => addStyles(host, css) });
    }
    // Variants may stand one above another there, and each needs its board.
    if (!isVaried) card.player.board.element.hidden = true;
    const height = Math.max(desktop.height, measure(host, true).height);
    const spare = card.element.matches(".bare") ? 0 : SPARE_HEIGHT;
    return { width: Math.ceil(desktop.width), height: Math.ceil(height) + spare };
  } finally {
    own.abort();
    host.remove();
  }
}

/** The rules for phones are switched only meanwhile, since the preview shares their sheets. */
function measure(host: HTMLElement, isPhone: boolean) {
  const lists = (host.shadowRoot?.adoptedStyleSheets ?? [])
    .flatMap(({ cssRules }) => [...cssRules])
    .filter((rule) => rule instanceof CSSMediaRule)
    .filter(({ conditionText }) => /coarse|width/.test(conditionText))
    .map(({ media }) => ({ media, own: media.mediaText }));
  for (const { media } of lists) media.mediaText = isPhone ? "all" : "not all";
  const box = host.getBoundingClientRect();
  for (const { media, own } of lists) media.mediaText = own;
  return box;
}
