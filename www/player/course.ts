// A scene in time: it decides when a tick or a slice of a seek happens, and tells of it.

import { clamp } from "../core/geometry.ts";
import type { Trap } from "../core/instances.ts";
import { Metronome, schedule } from "./clock.ts";
import { OpenScene } from "./open-scene.ts";
import { Reader } from "./reader.ts";
import { Seek } from "./seek.ts";

/** What a change has done, and how its tick is to be reached. */
export interface News {
  mayHaveEdited?: boolean;
  isEdited?: boolean;
  isNewScene?: boolean;
  /** The windows of that tick are shown. An edit that comes back there shows none. */
  showsWindows?: boolean;
  /** Nobody is waiting for it, so it is held while the clock is. */
  canWait?: boolean;
}

export class Course extends OpenScene {
  /** A multiple of the game's own tick rate. */
  speed = 1;
  /** Playing pauses at this tick, and starts again from there. */
  stopsAt: number | undefined;
  /** For a scene with no `loop` of its own. */
  loopsAt: number | undefined;

  /** A seek's first slice runs at once and this long, so that most never show their progress. */
  firstSliceMs = 40;

  /** The tick that was last sought or played, even if the run has stopped short of it. */
  goal = 0;

  protected readonly reader = new Reader();
  readonly #metronome = new Metronome();
  #isPlaying = false;
  #isSuspended = false;
  #seek: Seek | undefined;
  #seekNews: News = {};
  #fault: string | undefined;
  /** Since the reader last asked for anything. */
  #traps = 0;

  /** The last tick that has been played, or that the scene mentions. */
  get length(): number {
    const { state, info, stopsAt } = this;
    return Math.max(state.furthest, info.last_tick, stopsAt ?? 0, this.#seek?.target ?? 0);
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  /** Whether the reader has taken over from the scene's own keys. */
  get isDriving() {
    return this.reader.isDriving;
  }

  get seeking(): { readonly target: number; readonly progress: number } | undefined {
    return this.#seek;
  }

  /** No tick runs until it has been answered, or in a replay read. */
  get window() {
    return this.reader.asked ?? this.reader.replayed?.window;
  }

  /** What to tell the reader after a trap. */
  get fault() {
    return this.#fault;
  }

  /** Holds the clock, as while off screen, without pausing. */
  set isSuspended(isSuspended: boolean) {
    this.#isSuspended = isSuspended;
    this.#wake();
  }

  play() {
    this.forgetFault();
    if ((this.state.stopped || this.#isAt(this.stopsAt)) && !this.#seek) void this.seek(0);
    if (!this.#isPlaying) this.reader.turnPage();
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
    this.forgetFault();
    this.reader.turnPage();
    if (!this.#seek) this.#playTicks(1, Infinity);
  }

  stepBack() {
    this.pause();
    void this.seek((this.#seek?.target ?? this.state.tick) - 1);
  }

  /** Resolves to whether it got there: it may be stopped, or overtaken by another. */
  seek(tick: number, canWait?: boolean): Promise<boolean> {
    this.forgetFault();
    return this.goTo(tick, { showsWindows: true, canWait });
  }

  /** Stays at the tick that a seek has come to. */
  stopSeeking() {
    this.#isPlaying = false;
    this.stay();
  }

  dispose() {
    this.#endSeek();
    this.isSuspended = true;
    this.run.dispose();
    this.emit("dispose");
  }

  protected forgetFault() {
    this.#traps = 0;
    this.#fault = undefined;
  }

  protected goTo(tick: number, news: News = {}): Promise<boolean> {
    this.#endSeek();
    const seek = new Seek(clamp(tick, 0, this.info.tick_limit));
    this.#seek = seek;
    this.goal = seek.target;
    this.#seekNews = news;
    if (news.isNewScene) this.#isPlaying = false;
    this.reader.letGo();
    this.#continueSeek(seek, performance.now() + this.firstSliceMs, news);
    return seek.outcome;
  }

  /** Ends any seek, and tells of the state as it is. */
  protected stay(news?: News) {
    this.#endSeek();
    this.#publish(news);
  }

  protected announceTick() {
    if (this.state.sounds.length > 0) this.emit("sounds", this.state.sounds);
    this.emit("tick");
  }

  protected turnPage() {
    this.reader.turnPage();
    this.emit("status");
  }

  /** After its own trap it pauses: at the same tick, then at the start, and then gives up. */
  protected recover(ownTrap: Trap | undefined) {
    if (!ownTrap) {
      if (this.#seek) this.#wake();
      else void this.goTo(this.state.tick);
      return;
    }
    this.#isPlaying = false;
    this.#endSeek();
    this.#fault = ownTrap.message;
    const retreat = [this.state.tick, 0][this.#traps++];
    if (retreat === undefined) this.emit("status");
    else void this.goTo(retreat, { isEdited: true });
  }

  #continueSeek(seek: Seek, deadline: number, news?: News) {
    // The scene is saved first, in case one of its ticks traps.
    const wasSaved = news?.mayHaveEdited && this.tryRead(() => this.run.save());
    this.tryRead((session) => {
      if (!seek.advance(session, deadline)) return;
      this.#endSeek(true);
      if (this.#seekNews.showsWindows) this.reader.replay(session.state().windows);
    });
    this.#publish({ isNewScene: news?.isNewScene, isEdited: wasSaved || news?.isEdited });
  }

  #endSeek(wasReached = false) {
    this.#seek?.end(wasReached);
    this.#seek = undefined;
  }

  /** A reader who drives is neither stopped nor sent back. */
  #isAt(tick: number | undefined) {
    return this.state.tick === tick && !this.isDriving;
  }

  #wake() {
    if (this.#wantsFrames) schedule(this.#onFrame);
    else this.#metronome.stop();
  }

  get #wantsFrames() {
    if (this.#seek) return !(this.#isSuspended && this.#seekNews.canWait);
    const isWaiting = this.#isSuspended || this.reader.asked || this.state.stopped;
    return !isWaiting && (this.#isPlaying || this.reader.isHolding);
  }

  readonly #onFrame = (now: number, deadline: number) => {
    const { reader } = this;
    if (!this.#wantsFrames) return this.#metronome.stop();
    if (this.#seek) {
      this.#continueSeek(this.#seek, deadline);
    } else if (reader.replayed) {
      this.#metronome.stop();
      if (reader.hasRead(now, this.speed)) this.turnPage();
    } else if (this.#isPlaying || reader.hasHeldLong(now)) {
      const speed = this.speed * (this.state.pace ?? 1);
      const count = this.#metronome.due(now, this.game.ticks_per_second * speed);
      if (count > 0) this.#playTicks(count, deadline);
    }
    this.#wake();
  };

  /** Ticks that do not fit before the deadline are not owed: a heavy scene just plays slower. */
  #playTicks(count: number, deadline: number) {
    const { reader } = this;
    const wasPlaying = this.#isPlaying;
    let mayHaveEdited = false;
    for (let played = 0; played < count && !this.window && !this.state.stopped; played++) {
      if (wasPlaying && this.#isAt(this.info.loop_tick ?? this.loopsAt)) return void this.goTo(0);
      const hasTicked = this.tryRead((session) => {
        if (reader.step(session, this)) mayHaveEdited = true;
        this.refresh(session);
        if (!this.window) reader.replay(this.state.windows);
        return !reader.asked;
      });
      if (!hasTicked) break;
      this.goal = this.state.tick;
      if (this.#isAt(this.stopsAt)) this.#isPlaying = false;
      this.announceTick();
      if (this.#isPlaying !== wasPlaying || this.#seek || performance.now() > deadline) break;
    }
    this.#publish({ mayHaveEdited });
  }

  /** Reads the session anew, and tells the listeners. */
  #publish({ mayHaveEdited, isEdited, isNewScene }: News = {}) {
    const gameBefore = this.info.game;
    const isRead = this.tryRead((session) => {
      isEdited ||= mayHaveEdited && this.run.save();
      this.refresh(session, isEdited);
      return true;
    });
    if (!isRead) return;
    if (this.state.stopped && !this.#seek) this.#isPlaying = false;
    if (isNewScene || this.info.game !== gameBefore) this.emit("open");
    if (isEdited) this.emit("edit");
    this.emit("frame");
    this.emit("status");
    if (!this.#isPlaying && !this.#seek && !this.state.fell_short) this.emit("rest");
    this.#wake();
  }
}
