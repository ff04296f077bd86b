// A reader who clicks in takes over the player.

import { Gamepad } from "lucide";
import { button } from "../core/dom.ts";
import { word } from "../core/words.ts";
import { isTakenByControl, listenForKeys } from "../player/keys.ts";
import type { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";

/** A bare embed is only to be watched. */
export function letReaderDrive(
  card: HTMLElement,
  player: Player,
  playback: Playback,
  isBare?: boolean,
) {
  const board = player.board.element;
  // Some hosts turn the page on an arrow key that was meant for the scrubber.
  card.addEventListener("keydown", (event) => {
    const isOwn = /^(Arrow|Page|Home|End| $)/.test(event.key) && isTakenByControl(event);
    if (isOwn) event.stopPropagation();
  });

  const takesClicks = playback.takesClicks && !isBare;
  if (takesClicks) {
    card.classList.add("takes-clicks");
    board.addEventListener("click", (event) => playback.click(player.board.cellAt(event)));
  }
  playback.playsOnKey = true;

  if (isBare || playback.usableKeys.length === 0) {
    card.classList.add("without-player");
    card.classList.toggle("without-counters", isBare || !playback.state.counters);
    for (const name of ["tabindex", "role", "aria-label"]) board.removeAttribute(name);
    if (!takesClicks) board.addEventListener("click", () => playback.toggle());
    return;
  }

  // With the focus on a button, the arrow keys are the page's.
  listenForKeys(board, playback);
  // A key that slips off the game's keys must not be a host's shortcut.
  board.addEventListener("keydown", (event) => {
    if (/^(.|Arrow.*)$/.test(event.key) && !event.ctrlKey && !event.metaKey)
      event.stopPropagation();
  });
  const takeOver = button(word("take-over"), () => board.focus(), {
    icon: Gamepad,
    look: "quiet",
  });
  takeOver.classList.add("take-over");
  takeOver.title = word("take-over-player");
  player.element.querySelector(".status")?.append(takeOver);
}
