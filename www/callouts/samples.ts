// The past values of the watches that are plotted. A tick that is played gives its own, and a
// second run fills in those that a seek or an edit has passed over.

import type { Sign } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";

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
  #replay: Promise<Playback | undefined> | undefined;
  /** Stands for the filling-in that is under way. */
  #filling: object | undefined;

  constructor(playback: Playback, onChange: () => void) {
    this.#playback = playback;
    this.#onChange = onChange;
    playback.on("tick", () => {
      const signs = this.#isPlotting && playback.tryRead((session) => session.signs());
      if (signs) this.#keep(playback.state.tick, signs);
    });
    playback.on("edit", () => {
      // A reader's keys change only what is to come.
      const lastKept = playback.isDriving ? playback.state.tick : -1;
      this.#forget((tick) => tick > lastKept);
      this.#endReplay();
    });
    for (const name of ["move", "dispose"] as const) playback.on(name, () => this.#endReplay());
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
    else if (!this.#filling) void this.#fillIn();
  }

  get #firstMissing() {
    const { first, now } = this.span;
    for (let tick = first; tick <= now; tick++) if (!this.#values.has(tick)) return tick;
    return undefined;
  }

  async #fillIn() {
    const own = {};
    this.#filling = own;
    for (let deadline = 0; ; ) {
      if (performance.now() > deadline) {
        this.#onChange();
        await new Promise((resolve) => setTimeout(resolve));
        deadline = performance.now() + SLICE_MS;
      }
      if (this.#filling !== own) return;
      const tick = this.#firstMissing;
      if (tick === undefined) break;
      await this.#advance(tick);
    }
    this.#filling = undefined;
    // A worker passes over ticks as it plays, so its replay is soon wanted again.
    if (!this.#playback.isAway) this.#endReplay();
    this.#onChange();
  }

  /** By one tick, towards one that is missing. */
  async #advance(tick: number) {
    this.#replay ??= this.#playback.another().catch(() => undefined);
    const replay = this.#replay;
    const signs = await (await replay)?.ask(
      (session) => session.seek(tick, 1) && (session.now() === tick ? session.signs() : []),
    );
    if (signs !== false && replay === this.#replay) this.#keep(tick, signs ?? []);
  }

  #endReplay() {
    void this.#replay?.then((replay) => replay?.dispose());
    this.#replay = undefined;
    this.#filling = undefined;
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
