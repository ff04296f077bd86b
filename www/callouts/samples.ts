// The past values of the watches that are plotted. A tick that is played gives its own, and a
// second run fills in those that a seek or an edit has passed over.

import { Run } from "../core/run.ts";
import type { Sign } from "../core/types.ts";
import type { Session } from "../core/wasm.ts";
import { Playback } from "../player/playback.ts";

const MOST_TICKS = 600;
const LEAST_SECONDS = 3;
const SLICE_MS = 8;
const SWITCH_VALUES: Record<string, number> = { on: 1, off: 0 };

export class Samples {
  readonly #playback: Playback;
  readonly #onChange: () => void;
  /** By tick, and then by callout. NaN is nothing to read. */
  readonly #values = new Map<number, Map<number, number>>();
  #isPlotting = false;
  #replay: Run | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(playback: Playback, onChange: () => void) {
    this.#playback = playback;
    this.#onChange = onChange;
    // A scene that is too heavy for the page's thread is not run here, and its plots have gaps.
    if (playback instanceof Playback) {
      playback.on("tick", () => {
        if (this.#isPlotting)
          playback.tryRead((session) => this.#keep(session.now(), session.signs()));
      });
    }
    playback.on("edit", () => {
      // A reader's keys change only what is to come.
      const lastKept = playback.isDriving ? playback.state.tick : -1;
      this.#forget((tick) => tick > lastKept);
      this.#endReplay();
    });
    playback.on("dispose", () => this.#endReplay());
  }

  /** The ticks that a plot has room for. */
  get span() {
    const { state, info, game, length } = this.#playback;
    const now = state.tick;
    const end = Math.max(
      info.loop_tick ?? length,
      Math.ceil(LEAST_SECONDS * game.ticks_per_second),
    );
    const last = Math.max(now, Math.min(end, MOST_TICKS));
    return { first: Math.max(0, last - MOST_TICKS), now, last };
  }

  of(callout: number, first: number, last: number) {
    const ticks = { length: last - first + 1 };
    return Array.from(ticks, (_, step) => this.#values.get(first + step)?.get(callout));
  }

  /** Takes the signs of the tick that is shown. */
  take(signs: readonly Sign[]) {
    this.#isPlotting = signs.some(({ kind }) => kind === "plot");
    if (!this.#isPlotting || this.#playback.seeking) return;
    const { now } = this.span;
    this.#keep(now, signs);
    if (this.#values.size > 3 * MOST_TICKS)
      this.#forget((tick) => Math.abs(tick - now) > MOST_TICKS);
    if (this.#firstMissing === undefined) this.#onChange();
    else this.#timer ??= setTimeout(() => this.#fillIn());
  }

  get #firstMissing() {
    if (!(this.#playback instanceof Playback)) return undefined;
    const { first, now } = this.span;
    for (let tick = first; tick <= now; tick++) if (!this.#values.has(tick)) return tick;
    return undefined;
  }

  #fillIn() {
    const deadline = performance.now() + SLICE_MS;
    this.#replay ??= new Run(this.#playback.text);
    this.#replay.use((session) => {
      do this.#advance(session);
      while (this.#firstMissing !== undefined && performance.now() < deadline);
    });
    if (this.#firstMissing === undefined) this.#endReplay();
    else this.#timer = setTimeout(() => this.#fillIn());
    this.#onChange();
  }

  /** By one tick, towards the first that is missing. */
  #advance(session: Session) {
    const tick = this.#firstMissing;
    if (tick === undefined || !session.seek(tick, 1)) return;
    this.#keep(tick, session.now() === tick ? session.signs() : []);
  }

  #endReplay() {
    clearTimeout(this.#timer);
    this.#replay?.dispose();
    this.#timer = undefined;
    this.#replay = undefined;
  }

  #keep(tick: number, signs: readonly Sign[]) {
    const plots = signs.filter(({ kind }) => kind === "plot");
    const read = (value: string) => SWITCH_VALUES[value] ?? Number.parseFloat(value);
    this.#values.set(tick, new Map(plots.map(({ callout, value }) => [callout, read(value)])));
  }

  #forget(isStale: (tick: number) => boolean) {
    for (const tick of this.#values.keys()) if (isStale(tick)) this.#values.delete(tick);
  }
}
