// Comlink, with long texts sent in slices: copying 30 MB in one task would hold up a page.

import { type Endpoint, expose as exposeOn, wrap as wrapOn } from "comlink";
import { LONG_TEXT as SLICE } from "./long-text.ts";

/** A scene's text is never in a longer list, nor deeper in a message. */
const LONGEST_LIST = 16;
const DEEPEST = 7;

/** Follows a text's last slice, so that they are joined in a task of their own. */
const END = "";
/** Stands in a message for a text whose slices have gone before it. */
const SLICED = { isSliced: true };

export function wrap<Offer>(worker: Worker) {
  return wrapOn<Offer>(inSlices(worker));
}

export function expose(offer: object) {
  exposeOn(offer, inSlices(self as Endpoint));
}

function inSlices(port: Endpoint): Endpoint {
  const slices: string[] = [];
  const texts: string[] = [];
  /** Messages keep their order, so those after a long one wait for it. */
  const waiting: [message: unknown, transfer?: Transferable[]][] = [];

  const restore = (part: unknown) => (Object(part).isSliced ? texts.shift() : part);
  port.addEventListener("message", (event) => {
    const { data } = event as MessageEvent;
    if (data === END) texts.push(slices.splice(0).join(""));
    else if (typeof data === "string") slices.push(data);
    else if (texts.length > 0) Object.assign(data, replaced(data, restore));
  });

  function sendNext() {
    const [message, transfer] = waiting[0] ?? [];
    try {
      port.postMessage(message, transfer);
    } finally {
      waiting.shift();
      if (waiting.length > 0) setTimeout(sendNext);
    }
  }

  return {
    addEventListener: port.addEventListener.bind(port),
    removeEventListener: port.removeEventListener.bind(port),
    postMessage(message, transfer) {
      const isIdle = waiting.length === 0;
      const rest = replaced(message, (part) => {
        if (typeof part !== "string" || part.length <= SLICE) return part;
        for (let at = 0; at < part.length; at += SLICE) waiting.push([part.slice(at, at + SLICE)]);
        waiting.push([END]);
        return SLICED;
      });
      waiting.push([rest, transfer]);
      if (isIdle) sendNext();
    },
  };
}

/** A copy with some parts replaced. What holds none of them is shared. */
function replaced(value: unknown, replace: (part: unknown) => unknown, depth = 0): unknown {
  const other = replace(value);
  if (!Object.is(other, value) || !(value instanceof Object) || depth === DEEPEST) return other;
  const isList = Array.isArray(value);
  if (isList ? value.length > LONGEST_LIST : value.constructor !== Object) return value;
  let copy = value;
  for (const [name, part] of Object.entries(value)) {
    const own = replaced(part, replace, depth + 1);
    if (!Object.is(own, part)) copy = Object.assign(isList ? [] : {}, copy, { [name]: own });
  }
  return copy;
}
