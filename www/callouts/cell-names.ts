// Names the cell of an embed that is under the pointer, or has just been touched.

import { h, setText } from "../core/dom.ts";
import { clamp } from "../core/geometry.ts";
import type { Parts } from "../embed/extras.ts";
import styles from "./cell-names.css?inline";

const LINGER_MS = 1500;
/** In CSS pixels, between the pointer and the name. */
const MOUSE_GAP = 12;
const FINGER_GAP = 30;

/** `first` is the event for which this was added. */
export default function add({ playback, player, addStyles }: Parts, first?: Event) {
  const { board, stage } = player;
  const name = h("span", { class: "cell-name", "aria-hidden": "true" });
  addStyles(styles);
  stage.append(name);
  let pointer: PointerEvent | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show() {
    const { x, y } = pointer ? board.cellAt(pointer) : { x: -1, y: -1 };
    const id = pointer && playback.tryRead((session) => session.element_at(x, y));
    const { elements, empty } = playback.game;
    const element = elements.find((known) => known.id === id && known.name !== empty);
    setText(name, element?.label ?? "");
    if (!pointer || !element) return;
    const room = stage.getBoundingClientRect();
    const gap = pointer.pointerType === "touch" ? FINGER_GAP : MOUSE_GAP;
    const [width, height] = [name.offsetWidth, name.offsetHeight];
    const left = clamp(pointer.clientX - room.x - width / 2, 0, room.width - width);
    const above = pointer.clientY - room.y - gap - height;
    name.style.translate = `${left}px ${above < 0 ? above + height + 2.5 * gap : above}px`;
  }

  function point(event?: PointerEvent) {
    pointer = event;
    clearTimeout(timer);
    if (event?.pointerType === "touch") timer = setTimeout(point, LINGER_MS);
    show();
  }

  board.element.addEventListener("pointermove", point);
  board.element.addEventListener("pointerdown", point);
  board.element.addEventListener("pointercancel", () => point());
  board.element.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") point();
  });
  board.on("draw", show);
  const isStillThere = (event: PointerEvent) =>
    event.pointerType === "touch" || board.element.matches(":hover");
  if (first instanceof PointerEvent && isStillThere(first)) point(first);
}
