// Live pictures of scenes. A run exists only while its picture is in view.

import { Pause, Play } from "lucide";
import { button, fill, h, relabel } from "../core/dom.ts";
import { Board } from "../player/board.ts";
import { mindsMotion, Playback } from "../player/playback.ts";

/** A scene without a `loop` line starts again this long after its last line. */
const TAIL_SECONDS = 4;

const scenesOf = new WeakMap<Element, string[]>();
const running = new Map<Element, Playback[]>();
let isMoving = !mindsMotion();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    for (const playback of running.get(target) ?? []) playback.dispose();
    running.delete(target);
    if (isIntersecting) start(target);
  }
});

/** Several scenes lie side by side, and start together. */
export function thumbnail(...scenes: string[]): HTMLElement {
  const element = h("div", { class: "thumbnail", "aria-hidden": "true" });
  scenesOf.set(element, scenes);
  observer.observe(element);
  return element;
}

/** Holds all thumbnails still, or lets them go. */
export function motionButton() {
  const show = () => relabel(element, isMoving ? "Pause all" : "Play all", isMoving ? Pause : Play);
  const flip = () => {
    isMoving = !isMoving;
    for (const playback of [...running.values()].flat()) followMotion(playback);
    show();
  };
  const element = button("", flip, { look: "quiet" });
  show();
  return element;
}

function start(element: Element) {
  const playbacks = (scenesOf.get(element) ?? []).map(unattended);
  running.set(element, playbacks);
  fill(element, ...playbacks.map((playback) => new Board(playback).element));
  for (const playback of playbacks) followMotion(playback);
}

function followMotion(playback: Playback) {
  if (isMoving) playback.play();
  else playback.pause();
}

/** A run that needs no reader: it closes its own windows, and always comes round again. */
function unattended(text: string) {
  const playback = new Playback(text);
  const { info, game } = playback;
  const end = info.loop_tick ?? info.last_tick + TAIL_SECONDS * game.ticks_per_second;
  playback.on("frame", () => {
    const { window, state } = playback;
    if (window) playback.answer(0);
    else if (state.tick > end || (state.stopped && state.tick > 0)) {
      void playback.seek(0).then(() => followMotion(playback));
    }
  });
  return playback;
}
