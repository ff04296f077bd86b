// A reader who clicks in takes over the player.

import { Gamepad2 } from "lucide";
import { button, h } from "../core/dom.ts";
import type { Key } from "../core/types.ts";
import { isTakenByControl, keyCap, listenForKeys } from "../player/keys.ts";
import type { Playback } from "../player/playback.ts";
import type { Player } from "../player/player.ts";

export function letReaderDrive(card: HTMLElement, player: Player, playback: Playback) {
  const board = player.board.element;
  // Some hosts turn the page on an arrow key that was meant for the scrubber.
  card.addEventListener("keydown", (event) => {
    const isOwn = /^(Arrow|Page|Home|End| $)/.test(event.key) && isTakenByControl(event);
    if (isOwn) event.stopPropagation();
  });

  const { takesClicks } = playback;
  if (takesClicks) {
    card.classList.add("takes-clicks");
    board.addEventListener("click", (event) => playback.click(player.board.cellAt(event)));
  }
  playback.playsOnKey = true;

  if (playback.usableKeys.length === 0) {
    card.classList.add("without-player");
    card.classList.toggle("without-counters", !playback.state.counters);
    for (const name of ["tabindex", "role", "aria-label"]) board.removeAttribute(name);
    if (!takesClicks) board.addEventListener("click", () => playback.toggle());
    return;
  }

  // With the focus on a button, the arrow keys are the page's.
  listenForKeys(board, playback);
  // A letter that slips off the game's keys must not be a host's shortcut.
  board.addEventListener("keydown", (event) => {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
  });
  const takeOver = button("Take over", () => board.focus(), { icon: Gamepad2, look: "quiet" });
  takeOver.classList.add("take-over");
  takeOver.title = "Take over the player";
  player.element.querySelector(".status")?.append(takeOver);

  const hint = keyHint(playback.usableKeys);
  player.stage.append(hint);
  board.addEventListener("focus", () => {
    // The touch buttons stay from now on, or the page would move under the next tap.
    card.classList.add("taken-over");
    hint.hidden = false;
  });
  board.addEventListener("blur", () => {
    hint.hidden = true;
  });
  playback.on("tick", () => {
    if (playback.keys.isAnyHeld) hint.hidden = true;
  });
}

function keyHint(keys: readonly Key[]) {
  const cap = ({ codes: [code = ""] }: Key) => h("kbd", {}, keyCap(code));
  const arrows = keys.filter(({ codes }) => codes[0]?.startsWith("Arrow"));
  const others = keys.filter((key) => !arrows.includes(key));
  return h(
    "p",
    { class: "key-hint", hidden: true },
    arrows.length > 0 && h("span", {}, ...arrows.map(cap), "Move"),
    ...others.map((key) => h("span", {}, cap(key), key.label)),
  );
}
