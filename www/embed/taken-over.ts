// What a reader gets who has taken over the player: a hint of the keys, or else touch buttons.

import { h } from "../core/dom.ts";
import type { Key } from "../core/types.ts";
import { word } from "../core/words.ts";
import { keyCap } from "../player/key-cap.ts";
import touchStyles from "../player/touch.css?inline";
import { touchButtons } from "../player/touch.ts";
import type { Parts } from "./extras.ts";
import styles from "./taken-over.css?inline";

export default function addKeys({ playback, player, addStyles }: Parts) {
  const board = player.board.element;
  addStyles(touchStyles + styles);
  // They stay from now on, or the page would move under the next tap.
  player.transport.element.after(touchButtons(playback));

  const hint = keyHint(playback.usableKeys);
  const followFocus = () => {
    hint.hidden = !board.matches(":focus");
  };
  player.stage.append(hint);
  board.addEventListener("focus", followFocus);
  board.addEventListener("blur", followFocus);
  if (!playback.isDriving) followFocus();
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
    arrows.length > 0 && h("span", {}, ...arrows.map(cap), word("move")),
    ...others.map((key) => h("span", {}, cap(key), key.label)),
  );
}
