// Keeps the game's keys working between clicks on the page's controls.

import { listenForKeys } from "../player/keys.ts";
import type { Playback } from "../player/playback.ts";

/** These would keep the arrow keys or Space to themselves. */
const CLICKED_CONTROLS = "button, [type=radio], [type=checkbox]";

/** The playground is a page of its own, so the game's keys work wherever no control needs them. */
export function sendKeysToGame(playback: Playback, board: HTMLElement) {
  listenForKeys(document.documentElement, playback);
  window.addEventListener("blur", () => playback.keys.releaseAll());

  // Someone who moves about by keyboard keeps their place.
  let pointerType: string | undefined;
  const note = (event: Event) => {
    pointerType = event instanceof PointerEvent ? event.pointerType : undefined;
  };
  board.addEventListener("focus", () => board.classList.toggle("pointed-at", Boolean(pointerType)));
  document.addEventListener("pointerdown", note, { capture: true });
  document.addEventListener("keydown", note, { capture: true });

  const handBackFrom = (controls: string) => () => {
    const focused = document.activeElement;
    const isIdle = focused?.matches(controls) && !focused.closest("dialog, [role=dialog]");
    if (pointerType !== "mouse" || !isIdle || playback.usableKeys.length === 0) return;
    board.focus({ preventScroll: true });
  };
  document.addEventListener("click", handBackFrom(CLICKED_CONTROLS));
  document.addEventListener("change", handBackFrom("select"));
}
