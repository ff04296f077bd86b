// A scene in time: it decides when a tick, a seek or an edit happens, and tells of it. No DOM.

import { Emitter } from "../core/emitter.ts";
import { clamp, contains } from "../core/geometry.ts";
import { Run } from "../core/run.ts";
import type { Game, Point, RunState, SceneInfo, SettingState } from "../core/types.ts";
import { type Session, Trap } from "../core/wasm.ts";
import { Metronome, schedule } from "./clock.ts";
import type { Driver } from "./keys.ts";
import { Reader } from "./reader.ts";
import { Readings } from "./readings.ts";
import { Recovery } from "./recovery.ts";
import { Seek } from "./seek.ts";

/** A seek's first slice runs at once and this long, so that most never show their progress. */
const FIRST_SLICE_MS = 40;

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
  /** A multiple of the game's own tick rate. */
  speed = 1;
  /** Whether a game key starts a paused run. Otherwise time moves only while the key is held. */
  playsOnKey = false;
  /** Called before each change that would be a step of undo. */
  beforeEdit: ((session: Session) => void) | undefined;

  readonly #run: Run;
  readonly #metronome = new Metronome();
  readonly #reader = new Reader();
  readonly #recovery = new Recovery();
  readonly #readings: Readings;
  #isPlaying = false;
  #isSuspended = false;
  #seek: Seek | undefined;

  /** Throws an Error with `line` and `column` if the scene is wrong. */
  constructor(text: string) {
    super();
    this.#run = new Run(text, (trap) => this.#recover(trap));
    this.#readings = this.read((session) => new Readings(session));
  }

  get game(): Game {
    return this.#readings.game;
  }

  get info(): SceneInfo {
    return this.#readings.info;
  }

  get state(): RunState {
    return this.#readings.state;
  }

  /** What is not simulated, as of this tick. */
  get notices(): readonly string[] {
    return this.state.notices ?? this.info.notices;
  }

  /** The scene. It survives a trap. */
  get text(): string {
    return this.#run.text;
  }

  /** The last tick that has been played, or that the scene mentions. */
  get length(): number {
    return Math.max(this.state.furthest, this.info.last_tick, this.#seek?.target ?? 0);
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  /** Whether the reader has taken over from the scene's own keys. */
  get isDriving() {
    return this.#reader.isDriving;
  }

  get seeking(): { readonly target: number; readonly progress: number } | undefined {
    return this.#seek;
  }

  /** No tick runs until it has been answered, or in a replay read. */
  get window() {
    return this.#reader.asked ?? this.#reader.replayed?.window;
  }

  /** The answer that the scene gives to the window, in a replay. */
  get recordedAnswer() {
    return this.#reader.replayed?.answer;
  }

  get takesClicks() {
    return this.info.takes_clicks;
  }

  /** What to tell the reader after a trap. */
  get fault() {
    return this.#recovery.fault;
  }

  get keys() {
    return this.#reader.keys;
  }

  get usableKeys() {
    return this.state.has_player ? this.game.keys : this.#readings.writtenKeys;
  }

  /** Holds the clock, as while off screen, without pausing. */
  set isSuspended(isSuspended: boolean) {
    this.#isSuspended = isSuspended;
    this.#wake();
  }

  /** As it is at this tick. */
  setting(name: string): SettingState | undefined {
    this.#readings.settings ??= this.tryRead((session) => session.settings());
    return this.#readings.settings?.find((setting) => setting.name === name);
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

  /** Gives a setting a value for the whole run, and comes back to this tick. */
  replayWith(name: string, value: string, options?: EditOptions) {
    const tick = this.#seek?.target ?? this.state.tick;
    void this.replace((session) => {
      session.set_from_start(name, value);
      return tick;
    }, options);
  }

  /** A click off the board is none. */
  click(cell: Point) {
    if (this.#seek || this.state.stopped) return;
    if (!contains({ x: 0, y: 0, ...this.state.size }, cell)) return;
    this.edit((session) => session.click(cell.x, cell.y));
    if (this.playsOnKey) this.play();
  }

  /** Opens another scene, paused. A wrong one is thrown at once, and changes nothing. */
  open(text: string, tick = 0, options?: EditOptions): Promise<boolean> {
    this.#change((session) => session.load(text), options);
    this.#isPlaying = false;
    return this.#goTo(tick, { mayHaveEdited: true, isNewScene: true, showsWindows: true });
  }

  play() {
    this.#recovery.forget();
    if (this.state.stopped && !this.#seek) void this.seek(0);
    if (!this.#isPlaying) this.#reader.turnPage();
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
    this.#recovery.forget();
    this.#reader.turnPage();
    if (!this.#seek) this.#playTicks(1, Infinity);
  }

  stepBack() {
    this.pause();
    void this.seek((this.#seek?.target ?? this.state.tick) - 1);
  }

  /** Resolves to whether it got there: it may be stopped, or overtaken by another. */
  seek(tick: number): Promise<boolean> {
    this.#recovery.forget();
    return this.#goTo(tick, { showsWindows: true });
  }

  /** Stays at the tick that a seek has come to. */
  stopSeeking() {
    this.#endSeek(false);
    this.#isPlaying = false;
    this.#publish();
  }

  /** 0 is Escape. */
  answer(answer: number) {
    if (this.#reader.replayed) return this.#turnPage();
    if (!this.window) return;
    this.tryRead((session) => this.#reader.answer(session, answer));
    this.#publish({ mayHaveEdited: true });
    if (!this.window) this.#announceTick();
  }

  /** Presses one of the game's keys, which takes over from the scene's own. */
  press(source: string, name: string) {
    const key = this.game.keys.find((known) => known.name === name);
    // Whoever watches a recording means these as they do in any player.
    if (this.info.has_keys && !this.isDriving && (source === "Space" || key?.label === "Pause")) {
      // Space may yet be the first half of a shot.
      if (source === "Space") this.keys.holdModifier(source, name);
      return this.toggle();
    }
    if (this.#reader.asked || this.#seek) return;
    if (!this.isDriving) this.tryRead((session) => this.beforeEdit?.(session));
    this.#reader.press(source, name, key?.repeat_ms);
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
    this.#recovery.forget();
    const result = this.#run.use((session) => {
      if (!continues) this.beforeEdit?.(session);
      return change(session);
    });
    this.#reader.interrupt();
    return result;
  }

  #goTo(tick: number, news?: News): Promise<boolean> {
    this.#endSeek(false);
    const seek = new Seek(clamp(tick, 0, this.info.tick_limit));
    seek.showsWindows = Boolean(news?.showsWindows);
    this.#seek = seek;
    this.#reader.letGo();
    this.#continueSeek(seek, performance.now() + FIRST_SLICE_MS, news);
    return seek.outcome;
  }

  #continueSeek(seek: Seek, deadline: number, news?: News) {
    // The scene is saved first, in case one of its ticks traps.
    const wasSaved = news?.mayHaveEdited && this.tryRead(() => this.#run.save());
    this.tryRead((session) => {
      if (!seek.advance(session, deadline)) return;
      this.#endSeek(true);
      if (seek.showsWindows) this.#reader.replay(session.state().windows);
    });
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
    const isWaiting = this.#reader.asked || this.state.stopped;
    const wantsTicks = !isWaiting && (this.#isPlaying || this.#reader.isHolding);
    return !this.#isSuspended && Boolean(this.#seek || wantsTicks);
  }

  get #canTick() {
    return !this.window && !this.state.stopped;
  }

  readonly #onFrame = (now: number, deadline: number) => {
    const mayTick = this.#isPlaying || this.#reader.hasHeldLong(now);
    if (this.#wantsFrames && this.#seek) {
      this.#continueSeek(this.#seek, deadline);
    } else if (this.#wantsFrames && this.#reader.replayed) {
      this.#metronome.stop();
      if (this.#reader.hasRead(now, this.speed)) this.#turnPage();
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
    for (let played = 0; played < count && this.#canTick; played++) {
      if (wasPlaying && !this.isDriving && this.state.tick === this.info.loop_tick) {
        return void this.#goTo(0);
      }
      const hasTicked = this.tryRead((session) => {
        if (this.#reader.step(session, this.#readings)) mayHaveEdited = true;
        this.#readings.state = session.state();
        if (!this.window) this.#reader.replay(this.state.windows);
        return !this.#reader.asked;
      });
      if (!hasTicked) break;
      this.#announceTick();
      if (this.#isPlaying !== wasPlaying || this.#seek || performance.now() > deadline) break;
    }
    this.#publish({ mayHaveEdited });
  }

  #turnPage() {
    this.#reader.turnPage();
    this.emit("status");
  }

  #announceTick() {
    if (this.state.sounds.length > 0) this.emit("sounds", this.state.sounds);
    this.emit("tick");
  }

  /** Reads the session anew, and tells the listeners. */
  #publish({ mayHaveEdited, isEdited, isNewScene }: News = {}) {
    const gameBefore = this.info.game;
    const isRead = this.tryRead((session) => {
      isEdited ||= mayHaveEdited && this.#run.save();
      this.#readings.refresh(session, isEdited);
      return true;
    });
    if (!isRead) return;
    if (this.state.stopped && !this.#seek) this.#isPlaying = false;
    if (isNewScene || this.info.game !== gameBefore) this.emit("open");
    if (isEdited) this.emit("edit");
    this.emit("frame");
    this.emit("status");
    if (!this.#isPlaying && !this.#seek) this.emit("rest");
    this.#wake();
  }

  /** After another run's trap, carries on. After its own, it pauses, and retreats if that recurs. */
  #recover(ownTrap: Trap | undefined) {
    if (!ownTrap) {
      if (this.#seek) this.#wake();
      else void this.#goTo(this.state.tick);
      return;
    }
    this.#isPlaying = false;
    this.#endSeek(false);
    const retreat = this.#recovery.retreat(ownTrap, this.state.tick);
    if (retreat === undefined) this.emit("status");
    else void this.#goTo(retreat, { isEdited: true });
  }
}

interface News {
  mayHaveEdited?: boolean;
  isEdited?: boolean;
  isNewScene?: boolean;
  showsWindows?: boolean;
}
