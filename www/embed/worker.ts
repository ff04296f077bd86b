// Runs what is too heavy for a page's thread. A playback here reports to its mirror there.

import { expose, transfer } from "comlink";
import type { Rect } from "../core/types.ts";
import { guard, loadWasm, messageOf, Session, Trap } from "../core/wasm.ts";
import type { Events } from "../player/open-scene.ts";
import { Playback } from "../player/playback.ts";
import { judge } from "./judging.ts";

const FRAME_MS = 16;
const EVENTS = ["open", "edit", "tick", "sounds", "frame", "status", "rest"] as const;

/** A method's name, and its arguments. */
export type Call = [name: string, details: unknown[]];
export type Report = ReturnType<typeof report>;
export type Offer = typeof offer;

// Nothing is painted here, so no display sets the pace.
globalThis.requestAnimationFrame = (work) =>
  self.setTimeout(() => work(performance.now()), FRAME_MS);

let playback: Playback;
let view: [Rect, isOverview: boolean] | undefined;
let events: [keyof Events, unknown[]][] = [];
let onEvent = () => {};
let reportedText: string | undefined;

function invoke(target: object, [name, details]: Call): unknown {
  return Reflect.apply(Reflect.get(target, name), target, details);
}

function draw([{ x, y, width, height }, isOverview]: [Rect, boolean]) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  playback.tryRead((session) => {
    session.set_view(x, y, width, height, isOverview);
    session.draw(context);
  });
  return canvas.transferToImageBitmap();
}

/** All that the mirror shows, and what has happened since the last report. */
function report() {
  const { game, info, text, state, notices, usableKeys, length, isPlaying, isDriving } = playback;
  const { seeking, window, recordedAnswer, takesClicks, fault } = playback;
  const told = {
    events,
    scene: text === reportedText ? undefined : { game, info, text, takesClicks },
    moment: {
      ...{ state, notices, length, isPlaying, isDriving, recordedAnswer, fault },
      seeking: seeking && { target: seeking.target, progress: seeking.progress },
    },
    usableKeys,
    window,
    settings: playback.tryRead((session) => session.settings()),
    // Reading the whole board would slow a seek more than its ticks do.
    observed: seeking ? undefined : playback.tryRead((session) => session.observe()),
    picture: view && !seeking ? draw(view) : undefined,
  };
  [events, reportedText] = [[], text];
  return transfer(told, told.picture ? [told.picture] : []);
}

const offer = {
  load: (wasm: ArrayBuffer) => loadWasm(wasm),
  unpack: (link: string) => guard(() => Session.unpack(link)),
  judge,

  /** A wrong scene gives its mistake, since an error would lose its place on the way. */
  open(text: string) {
    try {
      playback = new Playback(text);
    } catch (error) {
      const { line, column, cause } = error instanceof Trap ? Object() : Object(error);
      return { message: messageOf(error), line, column, cause };
    }
    for (const name of EVENTS) {
      playback.on(name, (...details: unknown[]) => {
        events.push([name, details]);
        onEvent();
      });
    }
  },

  /** Unless it is the first, it waits until there is something to tell. */
  async report() {
    if (reportedText !== undefined && events.length === 0) {
      await new Promise<void>((resolve) => {
        onEvent = resolve;
      });
    }
    return report();
  },

  look(area: Rect, isOverview: boolean) {
    view = [area, isOverview];
    events.push(["frame", []]);
    onEvent();
  },
  assign: (fields: object) => void Object.assign(playback, fields),
  command: (call: Call) => invoke(playback, call),
  key: (call: Call) => void invoke(playback.keys, call),
  ask: (call: Call) => playback.tryRead((session) => invoke(session, call)),

  /** With a tick, the calls restart the run. */
  edit(calls: Call[], tick?: number) {
    const change = (session: Session) => {
      for (const call of calls) invoke(session, call);
      return tick ?? 0;
    };
    return tick === undefined ? playback.edit(change) : playback.replace(change);
  },

  /** Whether the next report has anything that the last had not. */
  hasNews: () => events.length > 0,
};

expose(offer);
