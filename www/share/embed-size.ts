// The box that an embed needs, for markup that must state it before the embed is there.
// A real card is laid out, unseen, as on a desktop and as on a phone.

import { h } from "../core/dom.ts";
import type { Size } from "../core/types.ts";
import { Card } from "../embed/card.ts";
import { Frame } from "../embed/frame.ts";
import { USUAL_ROOM } from "../embed/zoom.ts";

/** In CSS pixels. */
const PHONE_COLUMN = 340;
/** For a reader's wider font, which may take another line. It only widens the board's margin. */
const SPARE_HEIGHT = 20;

/** The embed's rules for touch screens. They are found once, before they are first switched. */
let touchRules: CSSMediaRule[] | undefined;

/** The board at its usual zoom on a desktop, and room for every control on a phone. */
export function embedSize(text: string): Size {
  const host = h("div", { inert: true });
  host.style.cssText = `position:fixed;top:0;visibility:hidden;max-width:${USUAL_ROOM.width}px`;
  const card = new Card({ text, tick: 0 }, () => new URL(location.href));
  const frame = new Frame(host, 1);
  document.body.append(host);
  try {
    frame.show(card.element, card.playback);
    // Left to the window, it would be narrower where that is.
    host.style.width = "max-content";
    pretendTouch(host, false);
    const desktop = host.getBoundingClientRect();

    host.style.width = `${PHONE_COLUMN}px`;
    card.element.classList.add("taken-over");
    card.element.querySelector<HTMLElement>(".board")?.toggleAttribute("hidden");
    pretendTouch(host, true);
    const height = Math.max(desktop.height, host.getBoundingClientRect().height);
    return { width: Math.ceil(desktop.width), height: Math.ceil(height) + SPARE_HEIGHT };
  } finally {
    frame.clear();
    host.remove();
    card.playback.dispose();
  }
}

function pretendTouch({ shadowRoot }: HTMLElement, isTouch: boolean) {
  touchRules ??= [...(shadowRoot?.adoptedStyleSheets[0]?.cssRules ?? [])]
    .filter((rule) => rule instanceof CSSMediaRule)
    .filter(({ conditionText }) => conditionText.includes("coarse"));
  for (const { media } of touchRules) media.mediaText = isTouch ? "all" : "not all";
}
