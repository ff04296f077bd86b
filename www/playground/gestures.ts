// Turns mouse, pen and fingers on the board into strokes, pans and zooms.

import type { Board, ClientPoint } from "../player/board.ts";
import { overflows, pan, zoom } from "../player/roaming.ts";

/** One press, from down to up. */
export interface Stroke {
  /** It needs a second corner, so one press of a key does not end it. */
  isUnfinished?: boolean;
  move?(pointer: ClientPoint): void;
  end?(): void;
  /** A second finger came down, or the browser took the gesture. */
  cancel?(): void;
}

/** Such as a pointer event. */
export interface Press extends ClientPoint {
  button?: number;
  altKey?: boolean;
}

export type StartStroke = (press: Press) => Stroke;

const MIDDLE_BUTTON = 1;
export const RIGHT_BUTTON = 2;
/** A press that moves less than this many CSS pixels is a click. */
const SLOP = 5;
/** Fingers must spread by this factor for a step of zoom. */
const PINCH_STEP = 1.35;
/** A wheel's notch is about 100, and a touch pad sends many small amounts. */
const WHEEL_STEP = 30;
const WHEEL_LINE_PIXELS = 16;

export function listenForGestures(board: Board, start: StartStroke) {
  const { element } = board;
  const pointers = new Map<number, PointerEvent>();
  let stroke: Stroke | undefined;

  element.addEventListener("pointerdown", (event) => {
    // A value that was being typed takes effect before the stroke that uses it.
    if (!element.matches(":focus")) (document.activeElement as HTMLElement | null)?.blur();
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    stroke?.cancel?.();
    if (pointers.size > 1) stroke = pinch(board, pointers);
    else if (event.button === MIDDLE_BUTTON) stroke = drag(board, event);
    else if (event.pointerType === "touch") stroke = hesitant(event, start);
    else stroke = start(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, event);
    stroke?.move?.(event);
  });
  const finish = (how: "end" | "cancel") => (event: PointerEvent) => {
    const finished = pointers.delete(event.pointerId) ? stroke : undefined;
    stroke = undefined;
    finished?.[how]?.();
  };
  element.addEventListener("pointerup", finish("end"));
  element.addEventListener("pointercancel", finish("cancel"));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  listenForWheel(board);
}

/** Pans the board, or calls `click` if the pointer stayed where it was. */
export function drag(board: Board, from: ClientPoint, click?: () => void): Stroke {
  let last = from;
  return {
    move(pointer) {
      if (last === from && distance(from, pointer) < SLOP) return;
      pan(board, pointer.clientX - last.clientX, pointer.clientY - last.clientY);
      last = pointer;
    },
    end() {
      if (last === from) click?.();
    },
  };
}

/** A finger starts nothing until it moves or lifts: it may be the first of two. */
function hesitant(down: PointerEvent, start: StartStroke): Stroke {
  let stroke: Stroke | undefined;
  return {
    move(pointer) {
      if (distance(down, pointer) >= SLOP) stroke ??= start(down);
      stroke?.move?.(pointer);
    },
    end: () => (stroke ?? start(down)).end?.(),
    cancel: () => stroke?.cancel?.(),
  };
}

function pinch(board: Board, pointers: Map<number, PointerEvent>): Stroke {
  const measure = () => {
    const [one, other] = [...pointers.values()] as [PointerEvent, PointerEvent];
    const clientX = (one.clientX + other.clientX) / 2;
    const clientY = (one.clientY + other.clientY) / 2;
    return { clientX, clientY, spread: distance(one, other) };
  };
  let last = measure();
  let spreadAtStep = last.spread;
  return {
    move() {
      const now = measure();
      pan(board, now.clientX - last.clientX, now.clientY - last.clientY);
      last = now;
      const growth = now.spread / spreadAtStep;
      if (Math.max(growth, 1 / growth) < PINCH_STEP) return;
      zoom(board, growth - 1, now);
      spreadAtStep = now.spread;
    },
  };
}

function listenForWheel(board: Board) {
  let turned = 0;
  const onwheel = (event: WheelEvent) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      turned += event.deltaY * unit;
      if (Math.abs(turned) < WHEEL_STEP) return;
      zoom(board, -turned, event);
      turned = 0;
    } else if (overflows(board)) {
      event.preventDefault();
      pan(board, -event.deltaX * unit, -event.deltaY * unit);
    }
  };
  board.element.addEventListener("wheel", onwheel, { passive: false });
}

function distance(one: ClientPoint, other: ClientPoint) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
