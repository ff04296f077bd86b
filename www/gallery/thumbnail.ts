// Live pictures of scenes. A run exists only while its picture is in view.

import { Pause, Play } from "lucide";
import { button, fill, h, relabel } from "../core/dom.ts";
import type { Size } from "../core/types.ts";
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
  const box = { width: element.clientWidth / playbacks.length, height: element.clientHeight };
  fill(element, ...playbacks.map((playback) => picture(playback, box)));
  for (const playback of playbacks) followMotion(playback);
}

/**
 * Unlike a player's board, it fills its box. It is enlarged by whole pixels to just past that size
 * and the browser shrinks it, which keeps its pixels both sharp and even.
 */
function picture(playback: Playback, box: Size) {
  const [plain, enlarged] = [h("canvas"), h("canvas")];
  const draw = () => {
    const { width, height } = playback.state.camera;
    const fitting = Math.min(box.width / width, box.height / height);
    const zoom = Math.ceil(fitting * devicePixelRatio) || 1;
    const from = sized(plain, width, height);
    const to = sized(enlarged, width * zoom, height * zoom);
    if (!from || !to) return;
    playback.tryRead((session) => session.draw(from));
    to.imageSmoothingEnabled = false;
    to.drawImage(plain, 0, 0, enlarged.width, enlarged.height);
  };
  playback.on("frame", draw);
  draw();
  return enlarged;
}

function sized(canvas: HTMLCanvasElement, width: number, height: number) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext("2d");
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
