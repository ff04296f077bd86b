// A scene in time: playing, stepping, seeking, editing, and coming back after a trap. No DOM.

import { Emitter } from "../core/emitter.ts";
import { clamp } from "../core/geometry.ts";
import { Run } from "../core/run.ts";
import type { Game, GameWindow, Key, RunState, SceneInfo, SettingState } from "../core/types.ts";
import { type Session, Trap } from "../core/wasm.ts";
import { Metronome, schedule } from "./clock.ts";
import { type Driver, HeldKeys } from "./keys.ts";
import { Seek } from "./seek.ts";

/** As in src/limits.rs. A larger number might wrap around on its way into the wasm. */
export const LAST_TICK = 100_000_000;

/** While paused, a key runs one tick, and more only once it has been held this long. */
const HOLD_MS = 250;
/** A seek's first slice runs at once and this long, so that most never show their progress. */
const FIRST_SLICE_MS = 40;
const NO_KEYS: readonly Key[] = [];

interface Events {
  /** Another scene has taken this one's place. `edit` follows. */
  open: [];
  /** The scene's text has changed. */
  edit: [];
  /** The state has changed. While playing, this comes at most once for each animation frame. */
  frame: [];
  /** One tick has been played or stepped. A listener may pause. Seeks do not send it. */
  tick: [];
  sounds: [sounds: readonly number[]];
  /** `isPlaying`, `seeking`, `window` or `fault` has changed. */
  status: [];
  /** Time has come to rest at another tick, after a pause, a step or a seek. */
  rest: [];
  dispose: [];
}

export interface EditOptions {
  /** Joins the previous edit's step of undo. */
  continues?: boolean;
}

export function mindsMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Playback extends Emitter<Events> implements Driver {
  readonly keys = new HeldKeys();
  /** A multiple of the game's own tick rate. */
  speed = 1;
  /** Whether a game key starts a paused run. Otherwise time moves only while the key is held. */
  playsOnKey = false;
  /** Called before each change that would be a step of undo. */
  beforeEdit: ((session: Session) => void) | undefined;

  readonly #run: Run;
  readonly #metronome = new Metronome();
  #game: Game;
  #info: SceneInfo;
  #state: RunState;
  #settings: SettingState[] | undefined;
  #isPlaying = false;
  #isSuspended = false;
  #isDriving = false;
  #pressedAt = 0;
  #seek: Seek | undefined;
  #window: GameWindow | undefined;
  #fault: string | undefined;
  /** Since the reader last asked for anything. */
  #traps = 0;

  /** Throws an Error with `line` and `column` if the scene is wrong. */
  constructor(text: string) {
    super();
    this.#run = new Run(text, (trap) => this.#recover(trap));
    this.#info = this.read((session) => session.info());
    this.#game = this.read((session) => catalogueOf(session, this.#info));
    this.#state = this.read((session) => session.state());
  }

  get game(): Game {
    return this.#game;
  }

  get info(): SceneInfo {
    return this.#info;
  }

  get state(): RunState {
    return this.#state;
  }

  /** The scene. It survives a trap. */
  get text(): string {
    return this.#run.text;
  }

  /** The last tick that has been played, or that the scene mentions. */
  get length(): number {
    return Math.max(this.#state.furthest, this.#info.last_tick, this.#seek?.target ?? 0);
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  /** Whether the reader has taken over from the scene's own keys. */
  get isDriving() {
    return this.#isDriving;
  }

  get seeking(): { readonly target: number; readonly progress: number } | undefined {
    return this.#seek;
  }

  /** No tick runs until it is answered. */
  get window() {
    return this.#window;
  }

  /** What to tell the reader after a trap. */
  get fault() {
    return this.#fault;
  }

  get usableKeys() {
    return this.#state.counters ? this.game.keys : NO_KEYS;
  }

  /** Holds the clock, as while off screen, without pausing. */
  set isSuspended(isSuspended: boolean) {
    this.#isSuspended = isSuspended;
    this.#wake();
  }

  /** As it is at this tick. */
  setting(name: string): SettingState | undefined {
    this.#settings ??= this.tryRead((session) => session.settings());
    return this.#settings?.find((setting) => setting.name === name);
  }

  /** Asks the session something. The call must leave its scene and its tick as they are. */
  read<T>(ask: (session: Session) => T): T {
    return this.#run.use(ask);
  }

  /** As `read`, but a trap gives nothing: the player reports it, and recovers. */
  tryRead<T>(ask: (session: Session) => T): T | undefined {
    try {
      return this.read(ask);
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
    }
  }

  /** Changes the scene. What the session refuses is thrown. */
  edit(change: (session: Session) => unknown, options?: EditOptions) {
    this.#change(change, options);
    this.#endSeek(false);
    this.#publish({ mayHaveEdited: true });
  }

  /** As `edit`, for a change that restarts the run and gives the tick to go to. */
  replace(change: (session: Session) => number, options?: EditOptions): Promise<boolean> {
    const tick = this.#change(change, options);
    return this.#goTo(tick, { mayHaveEdited: true });
  }

  /** Opens another scene, paused. A wrong one is thrown at once, and changes nothing. */
  open(text: string, tick = 0, options?: EditOptions): Promise<boolean> {
    this.#change((session) => session.load(text), options);
    this.#isPlaying = false;
    return this.#goTo(tick, { mayHaveEdited: true, isNewScene: true });
  }

  play() {
    this.#startAfresh();
    if (this.#state.stopped && !this.#seek) void this.seek(0);
    this.#isPlaying = true;
    this.#wake();
    this.emit("status");
  }

  pause() {
    if (!this.#isPlaying) return;
    this.#isPlaying = false;
    this.emit("status");
    this.emit("rest");
  }

  toggle() {
    if (this.#isPlaying) this.pause();
    else this.play();
  }

  /** Pauses, and runs one tick. */
  step() {
    this.pause();
    this.#startAfresh();
    if (!this.#seek) this.#playTicks(1, Infinity);
  }

  stepBack() {
    this.pause();
    void this.seek((this.#seek?.target ?? this.#state.tick) - 1);
  }

  /** Resolves to whether it got there: it may be stopped, or overtaken by another. */
  seek(tick: number): Promise<boolean> {
    this.#startAfresh();
    return this.#goTo(tick);
  }

  /** Stays at the tick that a seek has come to. */
  stopSeeking() {
    this.#endSeek(false);
    this.#isPlaying = false;
    this.#publish();
  }

  /** 0 is Escape. */
  answer(answer: number) {
    if (!this.#window) return;
    this.tryRead((session) => {
      this.#window = session.answer(answer) ?? undefined;
    });
    this.#publish({ mayHaveEdited: true });
    if (!this.#window) this.#announceTick();
  }

  /** Presses one of the game's keys, which takes over from the scene's own. */
  press(source: string, name: string) {
    if (this.#window || this.#seek) return;
    if (!this.#isDriving) this.tryRead((session) => this.beforeEdit?.(session));
    this.#isDriving = true;
    this.#pressedAt = performance.now();
    this.keys.press(source, name);
    if (this.#isPlaying) return;
    if (this.playsOnKey) this.play();
    else this.step();
  }

  dispose() {
    this.isSuspended = true;
    this.#endSeek(false);
    this.#run.dispose();
    this.emit("dispose");
  }

  #change<T>(change: (session: Session) => T, { continues }: EditOptions = {}): T {
    this.#startAfresh();
    const result = this.#run.use((session) => {
      if (!continues) this.beforeEdit?.(session);
      return change(session);
    });
    this.#window = undefined;
    this.#isDriving &&= this.keys.isAnyHeld;
    return result;
  }

  #goTo(tick: number, news?: News): Promise<boolean> {
    this.#endSeek(false);
    const seek = new Seek(clamp(tick, 0, LAST_TICK));
    this.#seek = seek;
    this.#window = undefined;
    this.#isDriving = false;
    this.keys.clear();
    this.#continueSeek(seek, performance.now() + FIRST_SLICE_MS, news);
    return seek.outcome;
  }

  #continueSeek(seek: Seek, deadline: number, news?: News) {
    // The scene is saved first, in case one of its ticks traps.
    const wasSaved = news?.mayHaveEdited && this.tryRead(() => this.#run.save());
    if (this.tryRead((session) => seek.advance(session, deadline))) this.#endSeek(true);
    this.#publish({ isNewScene: news?.isNewScene, isEdited: wasSaved || news?.isEdited });
  }

  #endSeek(wasReached: boolean) {
    this.#seek?.end(wasReached);
    this.#seek = undefined;
  }

  #wake() {
    if (this.#wantsFrames) schedule(this.#onFrame);
    else this.#metronome.stop();
  }

  get #wantsFrames() {
    const isHeld = this.#isDriving && this.keys.isAnyHeld;
    const canTick = !this.#window && !this.#state.stopped;
    return !this.#isSuspended && Boolean(this.#seek || (canTick && (this.#isPlaying || isHeld)));
  }

  readonly #onFrame = (now: number, deadline: number) => {
    const mayTick = this.#isPlaying || now - this.#pressedAt > HOLD_MS;
    if (this.#wantsFrames && this.#seek) {
      this.#continueSeek(this.#seek, deadline);
    } else if (this.#wantsFrames && mayTick) {
      const count = this.#metronome.due(now, this.game.ticks_per_second * this.speed);
      if (count > 0) this.#playTicks(count, deadline);
    }
    this.#wake();
  };

  /** Ticks that do not fit before the deadline are not owed: a heavy scene just plays slower. */
  #playTicks(count: number, deadline: number) {
    const wasPlaying = this.#isPlaying;
    let mayHaveEdited = false;
    for (let played = 0; played < count && !this.#window && !this.#state.stopped; played++) {
      if (wasPlaying && !this.#isDriving && this.#state.tick === this.#info.loop_tick) {
        return void this.#goTo(0);
      }
      const keys = this.#isDriving ? this.keys.take().join(" ") || "none" : undefined;
      // Letting go of all keys changes the scene only where it has keys of its own to come.
      mayHaveEdited ||= keys === "none" ? this.#state.tick <= this.#info.last_tick : Boolean(keys);
      const hasTicked = this.tryRead((session) => {
        this.#window = session.step(keys) ?? undefined;
        this.#state = session.state();
        return !this.#window;
      });
      if (!hasTicked) break;
      this.#announceTick();
      if (this.#isPlaying !== wasPlaying || this.#seek || performance.now() > deadline) break;
    }
    this.#publish({ mayHaveEdited });
  }

  #announceTick() {
    if (this.#state.sounds.length > 0) this.emit("sounds", this.#state.sounds);
    this.emit("tick");
  }

  /** Reads the session anew, and tells the listeners. */
  #publish({ mayHaveEdited, isEdited, isNewScene }: News = {}) {
    const gameBefore = this.#info.game;
    const isRead = this.tryRead((session) => {
      isEdited ||= mayHaveEdited && this.#run.save();
      if (isEdited) this.#info = session.info();
      if (this.#info.declarations !== this.#game.declarations)
        this.#game = catalogueOf(session, this.#info);
      this.#state = session.state();
      return true;
    });
    if (!isRead) return;
    this.#settings = undefined;
    if (this.#state.stopped && !this.#seek) this.#isPlaying = false;
    if (this.#window) this.keys.clear();
    if (isNewScene || this.#info.game !== gameBefore) this.emit("open");
    if (isEdited) this.emit("edit");
    this.emit("frame");
    this.emit("status");
    if (!this.#isPlaying && !this.#seek) this.emit("rest");
    this.#wake();
  }

  #startAfresh() {
    this.#traps = 0;
    this.#fault = undefined;
  }

  /** After another run's trap, carries on. After its own, it pauses, and retreats if that recurs. */
  #recover(ownTrap: Trap | undefined) {
    if (!ownTrap) {
      if (this.#seek) this.#wake();
      else void this.#goTo(this.#state.tick);
      return;
    }
    this.#fault = ownTrap.message;
    this.#isPlaying = false;
    this.#endSeek(false);
    const retreat = [this.#state.tick, 0][this.#traps++];
    if (retreat === undefined) this.emit("status");
    else void this.#goTo(retreat, { isEdited: true });
  }
}

interface News {
  mayHaveEdited?: boolean;
  isEdited?: boolean;
  isNewScene?: boolean;
}

function catalogueOf(session: Session, { declarations }: SceneInfo): Game {
  return { ...session.game(), declarations };
}
