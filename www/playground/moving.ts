// The playground's one playback. It runs on the page's thread while the ration allows, and else in a
// worker, to which it moves with its tick and its undo history. Another scene may bring it back.

import { REPORTED } from "../away/calls.ts";
import type { Mirror } from "../away/mirror.ts";
import { Emitter } from "../core/emitter.ts";
import { LONG_TEXT } from "../core/long-text.ts";
import type { SavedHistory } from "../core/types.ts";
import { guard, Session } from "../core/wasm.ts";
import type { Events } from "../player/open-scene.ts";
import { type EditOptions, Playback } from "../player/playback.ts";
import { NoWorker, openAway } from "./away.ts";

const RELAYED = [...REPORTED, "answer", "dispose"] as const satisfies (keyof Events)[];

/** In characters. A longer text is weighed in one task, and opened in the next. */
const LONGEST_QUICK_TEXT = 20_000;

interface OwnEvents extends Events {
  /** `isBusy` or `isPreparing` has changed. */
  busy: [];
}

export interface Start {
  text: string;
  tick: number;
  history?: SavedHistory;
}

/** What a playback throws, this rejects with. On the page's thread it still acts at once. */
export type MovingPlayback = Mover & Playback;

/** Its first scene must be light. */
export function movingPlayback(text = "game sandbox"): MovingPlayback {
  const mover = new Mover(text);
  return new Proxy(mover, {
    get(_, name) {
      const owner = name in mover ? mover : mover.current;
      const member = Reflect.get(owner, name);
      return typeof member === "function" ? member.bind(owner) : member;
    },
    set: (_, name, value) => mover.assign(name, value),
  }) as MovingPlayback;
}

const shortfalls = () => guard(() => Session.shortfalls());

class Mover extends Emitter<OwnEvents> {
  readonly #here: Playback;
  #away: Mirror | undefined;
  /** Such as the speed. They go with it. */
  readonly #assigned = {};
  /** Resolves to whether the run has come to its goal in the worker. */
  #arrival: Promise<boolean> | undefined;
  /** Resolves once it is there. */
  #move: Promise<void> | undefined;
  #preparing: AbortController | undefined;
  readonly #pending = new Set<Promise<unknown>>();
  #wasPlaying = false;

  constructor(text: string) {
    super();
    guard(() => Session.ration(true));
    const here = new Playback(text);
    here.on("undoable", () => here.tryRead((session) => session.checkpoint()));
    this.#here = here;
    this.#relay(here);
  }

  get current() {
    return this.#away?.playback ?? this.#here;
  }

  /** A worker is starting, or making an edit. */
  get isBusy() {
    return this.#pending.size > 0 || this.isPreparing;
  }

  get isPreparing() {
    return Boolean(this.#preparing);
  }

  assign(name: PropertyKey, value: unknown) {
    Reflect.set(this.#assigned, name, value);
    return Reflect.set(this.current, name, value);
  }

  /** Resolves once the change shows. */
  async edit(change: (session: Session) => unknown, options?: EditOptions) {
    await this.#make(
      (here) => here.edit(change, options),
      (away) => away.edit(change, options),
    );
  }

  /** The same, for a change that restarts the run and gives the tick to go to. */
  async revise(change: (session: Session) => number, options?: EditOptions) {
    await this.#make(
      (here) => void here.replace(change, options),
      (away) => away.revise(change, options),
    );
  }

  async click(...details: Parameters<Playback["click"]>) {
    await this.#make(
      (here) => here.click(...details),
      async (away) => away.playback.click(...details),
    );
  }

  /** While it moves, these wait. */
  readonly play = () => this.#afterMove((playback) => playback.play());
  readonly pause = () => this.#afterMove((playback) => playback.pause());
  readonly toggle = () => this.#afterMove((playback) => playback.toggle());

  seek(tick: number, canWait?: boolean) {
    return this.#afterMove((playback) => this.#followed(playback.seek(tick, canWait)));
  }

  /** A question that outruns the ration gives nothing, and `move` follows. */
  async ask<T>(question: (session: Session) => T): Promise<T | undefined> {
    if (this.#move) await this.#move;
    if (this.#away) return this.#away.ask(question);
    const before = shortfalls();
    try {
      const answer = this.#here.tryRead(question);
      if (shortfalls() === before) return answer;
    } catch (error) {
      if (shortfalls() === before) throw error;
    }
    await this.#moveAway();
  }

  /** After `ask` has changed what the session shows, or what a task holds. */
  async askAgain() {
    await this.#away?.askAgain();
  }

  /** It is of no use after a `move`. */
  async another() {
    const other = await this.#afterMove((playback) => playback.another());
    other.on("status", () => other.state.fell_short && this.#moveAway());
    return other;
  }

  /**
   * Makes ready for another scene, and gives what opens it at once, paused. A wrong one is thrown by
   * either, and changes nothing. It gives nothing if it is cancelled, or overtaken by another.
   */
  async prepare({ text, tick, history }: Start): Promise<(() => Promise<boolean>) | undefined> {
    this.cancelPreparing();
    const preparing = new AbortController();
    let away: Mirror | undefined;
    try {
      const isLight = text.length < LONG_TEXT && guard(() => Session.is_light(text));
      const isSlow = !isLight || text.length > LONGEST_QUICK_TEXT;
      if (isSlow || this.#pending.size > 0) this.#setPreparing(preparing);
      if (!isLight) away = await openAway(text, history, preparing.signal);
      else if (isSlow) await new Promise((resolve) => setTimeout(resolve));
      // Edits of the scene that is open are not to be lost.
      while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
    } catch (error) {
      if (!preparing.signal.aborted && !(error instanceof NoWorker)) throw error;
    } finally {
      if (this.#preparing === preparing) this.#setPreparing(undefined);
    }
    if (preparing.signal.aborted) return void away?.dispose();
    return () => (away ? this.#openAway(away, tick) : this.#openHere({ text, tick, history }));
  }

  cancelPreparing() {
    this.#preparing?.abort();
    this.#setPreparing(undefined);
  }

  dispose() {
    this.cancelPreparing();
    this.#goTo(undefined);
    this.#here.dispose();
  }

  #openHere({ text, tick, history }: Start) {
    const arrival = this.#here.open(text, tick, { continues: true });
    this.#here.tryRead((session) => {
      session.clear_history();
      if (history) session.restore_history(history);
    });
    return this.#followed(arrival);
  }

  #openAway(away: Mirror, tick: number) {
    this.#goTo(away);
    for (const name of ["open", "edit", "frame", "status", "rest"] as const) this.emit(name);
    return away.playback.seek(tick);
  }

  async #make(here: (playback: Playback) => void, away: (mirror: Mirror) => Promise<unknown>) {
    if (!this.#away && !this.#move) {
      const before = shortfalls();
      try {
        return here(this.#here);
      } catch (error) {
        if (shortfalls() === before) throw error;
      }
      void this.#moveAway();
    }
    const make = async () => (this.#away ? away(this.#away) : here(this.#here));
    await this.#whileBusy(this.#move ? this.#move.then(make) : make());
  }

  async #afterMove<T>(command: (playback: Playback) => T) {
    if (this.#move) await this.#move;
    return command(this.current);
  }

  /** A seek that falls short on the page goes on in the worker. */
  async #followed(arrival: Promise<boolean>) {
    const isThere = await arrival;
    if (!this.#move) return isThere;
    await this.#move;
    return this.#arrival ?? false;
  }

  #moveAway() {
    if (this.#away) return;
    this.#move ??= this.#whileBusy(this.#carryOver());
    return this.#move;
  }

  async #carryOver() {
    const here = this.#here;
    const { goal, state, seeking } = here;
    const wasPlaying = this.#wasPlaying;
    // The session may be in use.
    await undefined;
    here.stopSeeking();
    const history = here.tryRead((session) => session.save_history());
    const tick = state.fell_short ? state.tick - 1 : state.tick;
    try {
      const away = await openAway(here.text, history);
      await away.playback.seek(tick);
      this.#goTo(away);
    } catch {
      // A scene that ran here is not wrong, so it is the worker that has failed.
      guard(() => Session.ration(false));
      await here.replace(
        (session) => {
          session.load(here.text);
          return tick;
        },
        { continues: true },
      );
    }
    this.#move = undefined;
    for (const name of ["move", "frame", "status"] as const) this.emit(name);
    const { current } = this;
    this.#arrival = seeking || goal !== tick ? current.seek(goal) : Promise.resolve(true);
    if (wasPlaying) current.play();
  }

  #goTo(away: Mirror | undefined) {
    const before = this.#away;
    this.#away = away;
    before?.dispose();
    if (away) {
      this.#here.stopSeeking();
      this.#relay(away.playback);
    }
    Object.assign(this.current, this.#assigned);
  }

  #relay(playback: Playback) {
    for (const name of RELAYED) {
      playback.on(name, (...details: unknown[]) => {
        if (name === "open" && playback === this.#here) this.#goTo(undefined);
        if (playback !== this.current) return;
        if (playback.state.fell_short) void this.#moveAway();
        if (!this.#move) this.#wasPlaying = playback.isPlaying;
        if (!this.#move || name === "open" || name === "edit") this.emit(name, ...(details as []));
      });
    }
  }

  #setPreparing(preparing: AbortController | undefined) {
    if (preparing === this.#preparing) return;
    this.#preparing = preparing;
    this.emit("busy");
  }

  async #whileBusy<T>(work: Promise<T>) {
    this.#pending.add(work);
    this.emit("busy");
    try {
      return await work;
    } finally {
      this.#pending.delete(work);
      this.emit("busy");
    }
  }
}
