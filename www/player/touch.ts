// On-screen buttons for the game's keys. The style sheet shows them on touch screens only.

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from "lucide";
import { fill, h, iconButton, button as textButton } from "../core/dom.ts";
import type { Key } from "../core/types.ts";
import { word } from "../core/words.ts";
import type { Playback } from "./playback.ts";

const ARROWS: Record<string, IconNode> = {
  up: ArrowUp,
  left: ArrowLeft,
  down: ArrowDown,
  right: ArrowRight,
};

export function touchButtons(playback: Playback): HTMLElement {
  const element = h("div", { class: "touch", role: "group", "aria-label": word("players-keys") });
  let shown: readonly Key[] | undefined;

  function update() {
    const keys = playback.usableKeys;
    if (keys === shown) return;
    shown = keys;
    element.hidden = keys.length === 0;
    const group = (name: string, members: Key[]) =>
      h("div", { class: name }, ...members.map((key) => keyButton(playback, key)));
    const arrows = keys.filter((key) => key.name in ARROWS);
    const actions = keys.filter((key) => !arrows.includes(key));
    fill(element, group("touch-arrows", arrows), group("touch-actions", actions));
  }
  playback.on("frame", update);
  update();
  return element;
}

function keyButton(playback: Playback, { name, label }: Key) {
  const source = `touch ${name}`;
  const release = () => playback.keys.release(source);
  let isPointer = false;
  // A screen reader or a keyboard clicks without ever pressing.
  const onclick = () => {
    if (!isPointer) playback.press(source, name);
    isPointer = false;
    release();
  };
  const arrow = ARROWS[name];
  const button = arrow ? iconButton(label, arrow, onclick) : textButton(label, onclick);
  button.dataset.key = name;
  button.addEventListener("pointerdown", (event) => {
    // Taking the focus would let go of the keys that other fingers hold.
    event.preventDefault();
    isPointer = true;
    playback.press(source, name);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(type, release);
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  return button;
}
