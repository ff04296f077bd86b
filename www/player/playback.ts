// What people do to a scene in time: edits, clicks, keys and answers. No DOM.

import { contains } from "../core/geometry.ts";
import type { Point } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";
import { Course } from "./course.ts";
import type { Driver } from "./keys.ts";

export interface EditOptions {
  /** Joins the previous edit's step of undo. */
  continues?: boolean;
  /** It does all that the one which it continues does, so a worker that is behind may skip that. */
  overrules?: boolean;
}

export function mindsMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Playback extends Course implements Driver {
  /** Whether a game key starts a paused run. Otherwise time moves only while the key is held. */
  playsOnKey = false;

  /** The answer that the scene gives to the window, in a replay. */
  get recordedAnswer() {
    return this.reader.replayed?.answer;
  }

  get takesClicks() {
    return this.info.takes_clicks;
  }

  get keys() {
    return this.reader.keys;
  }

  /** A second run of the scene, on the same thread, so that their sessions can meet. */
  async another() {
    return new Playback(this.text);
  }

  beginEdit(options?: EditOptions) {
    this.forgetFault();
    if (!options?.continues) this.emit("undoable");
  }

  /** Changes the scene. What the session refuses is thrown. `change` is run as `ask` says. */
  edit(change: (session: Session) => unknown, options?: EditOptions) {
    this.#change(change, options);
    this.stay({ mayHaveEdited: true });
  }

  /** As `edit`, for a change that restarts the run and gives the tick to go to. */
  replace(change: (session: Session) => number, options?: EditOptions): Promise<boolean> {
    return this.goTo(this.#change(change, options), { mayHaveEdited: true });
  }

  /** Gives a setting a value for the whole run, and comes back to this tick. */
  replayWith(name: string, value: string, options?: EditOptions) {
    const tick = this.seeking?.target ?? this.state.tick;
    return this.replace((session) => {
      session.set_from_start(name, value);
      return tick;
    }, options);
  }

  /** Opens another scene, paused. A wrong one is thrown at once, and changes nothing. */
  open(text: string, tick = 0, options?: EditOptions): Promise<boolean> {
    this.#change((session) => session.load(text), options);
    return this.goTo(tick, { mayHaveEdited: true, isNewScene: true, showsWindows: true });
  }

  /** A click off the board is none. */
  click(cell: Point) {
    if (this.seeking || this.state.stopped) return;
    if (!contains({ x: 0, y: 0, ...this.state.size }, cell)) return;
    this.edit((session) => session.click(cell.x, cell.y));
    if (this.playsOnKey) this.play();
  }

  /** 0 is Escape. A text is for a window that takes one. */
  answer(answer: number | string) {
    if (this.reader.replayed) return this.turnPage();
    if (!this.window) return;
    this.tryRead((session) => this.reader.answer(session, answer));
    this.stay({ mayHaveEdited: true });
    if (!this.window) this.announceTick();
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
    if (this.reader.asked || this.seeking) return;
    if (!this.isDriving) this.emit("undoable");
    this.reader.press(source, name, key?.repeat_ms);
    if (this.isPlaying) return;
    if (this.playsOnKey) this.play();
    else this.step();
  }

  #change<T>(change: (session: Session) => T, options?: EditOptions): T {
    this.beginEdit(options);
    const result = this.read(change);
    this.reader.interrupt();
    return result;
  }
}
