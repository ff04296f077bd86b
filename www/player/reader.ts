// The reader's part in a tick: the keys that they hold, and the windows that they answer.

import type { AnsweredWindow, GameWindow } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";
import { HeldKeys } from "./keys.ts";
import type { OpenScene } from "./open-scene.ts";

/** While paused, a key runs one tick, and more only once it has been held this long. */
const HOLD_MS = 250;

export class Reader {
  readonly keys = new HeldKeys();
  /** Whether they have taken over from the scene's own keys. */
  isDriving = false;
  /** A window that waits for their answer. */
  asked: GameWindow | undefined;
  /** Windows that the scene has answered already. They are only to be read, one after another. */
  #replayed: AnsweredWindow[] = [];
  #readingSince: number | undefined;
  #pressedAt = 0;

  get replayed(): AnsweredWindow | undefined {
    return this.#replayed[0];
  }

  get isHolding() {
    return this.isDriving && this.keys.isAnyHeld;
  }

  hasHeldLong(now: number) {
    return now - this.#pressedAt > HOLD_MS;
  }

  press(source: string, name: string, repeatMs?: number) {
    this.replay([]);
    this.isDriving = true;
    this.#pressedAt = performance.now();
    this.keys.press(source, name, repeatMs);
  }

  /** Runs a tick, unless it opens a window. Tells whether the scene may have changed. */
  step(session: Session, { state, info }: OpenScene): boolean {
    const keys = this.isDriving ? this.keys.take().join(" ") || "none" : undefined;
    this.#show(session.step(keys));
    // Letting go of all keys changes the scene only where it has keys of its own to come.
    return keys === "none" ? state.tick <= info.last_tick : Boolean(keys);
  }

  answer(session: Session, answer: number | string) {
    this.#show(typeof answer === "string" ? session.reply(answer) : session.answer(answer));
  }

  replay(windows: AnsweredWindow[]) {
    this.#replayed = windows;
    this.#readingSince = undefined;
  }

  turnPage() {
    this.replay(this.#replayed.slice(1));
  }

  /** Whether there has been time to read the replayed window. */
  hasRead(now: number, speed: number) {
    this.#readingSince ??= now;
    return ((now - this.#readingSince) / 1000) * speed > (this.replayed?.seconds ?? 0);
  }

  /** The scene has changed under them. They drive on only if they still hold a key. */
  interrupt() {
    this.asked = undefined;
    this.replay([]);
    this.isDriving = this.isHolding;
  }

  /** Gives the run back to the scene's own keys. */
  letGo() {
    this.keys.clear();
    this.interrupt();
  }

  #show(window: GameWindow | null) {
    this.asked = window ?? undefined;
    if (window) this.keys.clear();
  }
}
