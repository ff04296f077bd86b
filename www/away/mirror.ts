// Stands on the page for a playback that runs in a worker. It shows the worker's last report, and
// passes on what is asked of it. What a playback throws, this rejects with.

import { Emitter } from "../core/emitter.ts";
import { Trap } from "../core/instances.ts";
import type { Game } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";
import type { HeldKeys } from "../player/keys.ts";
import type { Events } from "../player/open-scene.ts";
import type { EditOptions, Playback } from "../player/playback.ts";
import type { Answer } from "./calls.ts";
import { type Line, Unanswered, valueIn } from "./line.ts";
import { unpack } from "./packing.ts";
import type { Report, View } from "./reporter.ts";

const COMMANDS = [
  ...(["play", "pause", "toggle", "step", "stepBack", "seek", "stopSeeking"] as const),
  ...(["open", "replayWith", "click", "answer", "press"] as const),
] satisfies (keyof Playback)[];
const KEY_COMMANDS = ["holdModifier", "release", "releaseAll"] satisfies (keyof HeldKeys)[];
const SETTERS = [
  ...(["speed", "stopsAt", "loopsAt", "isSuspended", "playsOnKey"] as const),
] satisfies (keyof Playback)[];

export class Mirror extends Emitter<Events> {
  readonly isAway = true;
  readonly keys = { isAnyHeld: false };
  /** What the worker has said unasked, by `keyOf`. */
  readonly volunteered = new Map<string, Answer>();
  declare game: Game | undefined;
  declare text: string;

  readonly #line: Line;
  readonly #number: number;
  readonly #session: Session;
  #report: Report | undefined;
  #picture: Report["picture"];
  #view: View | undefined;
  #lastEdit: { maySkip?: boolean; isSkipped?: boolean } = {};

  constructor(line: Line, number: number) {
    super();
    const { worker } = line;
    [this.#line, this.#number] = [line, number];
    this.#session = line.standIn(number, {
      set_view: (x: number, y: number, width: number, height: number, isOverview: boolean) =>
        this.#look({ x, y, width, height, isOverview }),
      draw: (context: CanvasRenderingContext2D) => this.#draw(context),
    });
    for (const name of COMMANDS) {
      Reflect.set(this, name, async (...details: unknown[]) => {
        const answer = await line.inTurn(() => worker.command([number, name, details]));
        await line.catchUp();
        return answer ? valueIn(answer) : false;
      });
    }
    for (const name of KEY_COMMANDS) {
      Reflect.set(this.keys, name, (...details: unknown[]) =>
        line.inTurn(() => worker.key([number, name, details])),
      );
    }
    for (const name of SETTERS) {
      const set = (value: unknown) => void worker.assign(number, { [name]: value });
      Reflect.defineProperty(this, name, { set });
    }
  }

  /** The rest of a playback's fields come with each report. */
  get playback() {
    return this as unknown as Playback;
  }

  setting(name: string) {
    return this.#report?.settings?.find((setting) => setting.name === name);
  }

  read<T>(question: (session: Session) => T) {
    return this.#line.recall(() => question(this.#session));
  }

  /** A new question gives nothing. `answer` tells when it can be asked again. */
  tryRead<T>(question: (session: Session) => T) {
    if (this.#line.isAnswering) return this.read(question);
    try {
      return this.read(question);
    } catch (error) {
      if (!(error instanceof Unanswered || error instanceof Trap)) throw error;
    }
  }

  async ask<T>(question: (session: Session) => T) {
    const line = this.#line;
    try {
      return await line.inTurn(() => line.converse(() => question(this.#session)));
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
    }
  }

  /** After `ask` has changed what the session shows, or what a task holds. */
  async askAgain() {
    await this.#line.inTurn(() => this.#line.worker.look(this.#number));
    await this.#line.catchUp();
  }

  async another() {
    const other = await this.#line.inTurn(() => this.#line.open(this.text));
    if (!other) throw new Error("its scene has been closed");
    return other.playback;
  }

  async edit(change: (session: Session) => unknown, options?: EditOptions) {
    await this.revise((session) => void change(session), options);
  }

  async replace(change: (session: Session) => number, options?: EditOptions) {
    const made = await this.revise(change, options);
    const isThere = await this.#line.inTurn(async () => made?.arrival);
    await this.#line.catchUp();
    return Boolean(isThere);
  }

  /** Resolves once the change shows, while the tick that it gives may still be sought. */
  revise(change: (session: Session) => number | undefined, options?: EditOptions) {
    const line = this.#line;
    const { worker } = line;
    const own = { maySkip: options?.continues && options.overrules, isSkipped: false };
    this.#lastEdit.isSkipped = Boolean(own.maySkip && this.#lastEdit.maySkip);
    this.#lastEdit = own;
    return line.asEdit(async () => {
      if (own.isSkipped) return undefined;
      void worker.beginEdit(this.#number, options);
      const tick = await line
        .converse(() => change(this.#session))
        .catch(async (refusal) => {
          void worker.abandonEdit();
          await line.catchUp();
          throw refusal;
        });
      const arrival = worker.endEdit(this.#number, tick);
      await line.catchUp();
      return { arrival };
    });
  }

  dispose() {
    this.#line.close(this.#number);
    this.emit("dispose");
  }

  take(report: Report, volunteered: Map<string, Answer>) {
    // Those who show these tell a new one by its identity.
    for (const name of ["window", "usableKeys"] as const) {
      const isSame = JSON.stringify(report[name]) === JSON.stringify(this.#report?.[name]);
      if (!isSame || !(name in this)) Reflect.set(this, name, report[name]);
    }
    this.game = report.game ?? this.game;
    Object.assign(this, report.scene, report.moment);
    this.keys.isAnyHeld = report.isAnyKeyHeld;
    for (const [key, answer] of volunteered) this.volunteered.set(key, unpack(answer));
    if (report.picture) this.#picture?.bitmap.close();
    this.#picture = report.picture ?? this.#picture;
    this.#report = report;
  }

  announce({ events, picture }: Report, isAnswerNew: boolean) {
    const all = new Map<keyof Events, unknown[]>(events.map((it) => [it.name, it.details]));
    if (picture || isAnswerNew) all.set("frame", []);
    if (isAnswerNew) all.set("answer", []);
    for (const [name, details] of all) {
      try {
        this.emit(name, ...(details as []));
      } catch (error) {
        reportError(error);
      }
    }
  }

  #look(view: View) {
    if (JSON.stringify(view) === JSON.stringify(this.#view)) return;
    this.#view = view;
    void this.#line.worker.look(this.#number, view);
  }

  /** While the reader pans, the picture is of the view before. */
  #draw(context: CanvasRenderingContext2D) {
    const [picture, view] = [this.#picture, this.#view];
    if (!view || picture?.view.isOverview !== view.isOverview) return;
    context.drawImage(picture.bitmap, picture.view.x - view.x, picture.view.y - view.y);
  }
}
