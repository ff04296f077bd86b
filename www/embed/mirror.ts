// Stands on the page for a playback that runs in a worker. It shows the worker's last report, and
// passes on what is asked of it.

import type { Remote } from "comlink";
import { Emitter } from "../core/emitter.ts";
import type { Rect } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";
import type { HeldKeys } from "../player/keys.ts";
import type { Events } from "../player/open-scene.ts";
import type { Playback } from "../player/playback.ts";
import type { Call, Offer, Report } from "./worker.ts";

type Name = keyof Playback;

const COMMANDS = [
  ...(["play", "pause", "toggle", "step", "stepBack", "seek", "stopSeeking"] as const),
  ...(["replayWith", "click", "answer", "press"] as const),
] satisfies Name[];
const SETTERS = ["speed", "stopsAt", "loopsAt", "isSuspended", "playsOnKey"] satisfies Name[];

/** A scene is open in the worker. `end` is called when the playback is disposed of. */
export async function mirror(worker: Remote<Offer>, end: () => void) {
  return new Mirror(worker, await worker.report(), end) as unknown as Playback;
}

/** An object whose every method is `call`. */
function answering<T>(call: (name: string, details: unknown[]) => unknown) {
  const get =
    (_: object, name: string) =>
    (...details: unknown[]) =>
      call(name, details);
  return new Proxy({}, { get }) as T;
}

class Mirror extends Emitter<Events> {
  readonly keys: HeldKeys;
  readonly #worker: Remote<Offer>;
  readonly #end: () => void;
  #report: Report;
  #picture: ImageBitmap | undefined;
  #observed: Report["observed"];
  #view = "";
  /** What the session has said to each question, and whether that was before the last report. */
  readonly #answers = new Map<string, { answer?: unknown; isStale: boolean }>();
  #awaitingReport: (() => void)[] = [];

  constructor(worker: Remote<Offer>, first: Report, end: () => void) {
    super();
    [this.#worker, this.#report, this.#end] = [worker, first, end];
    this.keys = answering((...call) => void worker.key(call));
    for (const name of COMMANDS) {
      Reflect.set(this, name, (...details: unknown[]) =>
        this.#shown(worker.command([name, details])),
      );
    }
    for (const name of SETTERS) {
      Reflect.defineProperty(this, name, { set: (value) => void worker.assign({ [name]: value }) });
    }
    this.#take(first);
    void this.#follow();
  }

  setting(name: string) {
    return this.#report.settings?.find((setting) => setting.name === name);
  }

  /** A question gets the last answer to it, which at first is none. `frame` tells of a new one. */
  read<T>(ask: (session: Session) => T) {
    return ask(answering((...call) => this.#answer(call)));
  }

  tryRead<T>(ask: (session: Session) => T) {
    return this.read(ask);
  }

  edit(change: (session: Session) => unknown) {
    void this.replace((session) => void change(session));
  }

  replace(change: (session: Session) => number | undefined) {
    const calls: Call[] = [];
    const tick = change(answering((...call) => void calls.push(call)));
    return this.#shown(this.#worker.edit(calls, tick));
  }

  dispose() {
    this.#end();
    this.emit("dispose");
  }

  /** Settles once the page shows what the work has done. */
  async #shown(work: Promise<unknown>) {
    const result = await work;
    // Answers come in order, so any report that has been sent is here by now.
    if (await this.#worker.hasNews()) {
      await new Promise<void>((resolve) => this.#awaitingReport.push(resolve));
    }
    return result;
  }

  async #follow() {
    for (;;) {
      const report = await this.#worker.report();
      this.#take(report);
      for (const known of this.#answers.values()) known.isStale = true;
      for (const [name, details] of report.events) {
        const isLast = report.events.findLast(([other]) => other === name)?.[1] === details;
        try {
          if (isLast) this.emit(name, ...(details as []));
        } catch (error) {
          reportError(error);
        }
      }
      for (const resolve of this.#awaitingReport.splice(0)) resolve();
    }
  }

  #take(report: Report) {
    const before = this.#report;
    // Those who show these tell a new one by its identity.
    for (const name of ["window", "usableKeys"] as const) {
      const isSame = JSON.stringify(report[name]) === JSON.stringify(before[name]);
      if (!isSame || !(name in this)) Reflect.set(this, name, report[name]);
    }
    Object.assign(this, report.scene, report.moment);
    if (report.picture) this.#picture?.close();
    this.#picture = report.picture ?? this.#picture;
    this.#observed = report.observed ?? this.#observed;
    this.#report = report;
  }

  #answer(call: Call) {
    const [name, details] = call;
    const key = JSON.stringify(call);
    if (name === "observe") return this.#observed;
    if (name === "draw") {
      const [context] = details as [CanvasRenderingContext2D];
      return this.#picture && context.drawImage(this.#picture, 0, 0);
    }
    if (name === "set_view") {
      const [x, y, width, height, isOverview] = details as [
        number,
        number,
        number,
        number,
        boolean,
      ];
      const area: Rect = { x, y, width, height };
      if (key !== this.#view) void this.#worker.look(area, isOverview);
      this.#view = key;
      return;
    }
    const known = this.#answers.get(key) ?? { isStale: true };
    this.#answers.set(key, known);
    if (known.isStale) {
      known.isStale = false;
      void this.#worker.ask(call).then((answer) => {
        if (JSON.stringify(answer) === JSON.stringify(known.answer)) return;
        known.answer = answer;
        this.emit("frame");
        const { isPlaying, seeking } = this.#report.moment;
        if (!isPlaying && !seeking) this.emit("rest");
      });
    }
    return known.answer;
  }
}
