import type { Session } from "../core/wasm.ts";

/** A slice should take about this long: short enough to end near any deadline. */
const SLICE_MS = 2;

/** The way to a tick, in slices that leave the page responsive. */
export class Seek {
  readonly target: number;
  /** Resolves to whether the tick was reached. */
  readonly outcome: Promise<boolean>;
  /** Whether the windows of its tick are shown. An edit that comes back here shows none. */
  showsWindows = false;
  /** From 0 to 1. */
  progress = 0;
  #settle: (wasReached: boolean) => void = () => {};
  #start: number | undefined;
  #ticksPerSlice = 1;

  constructor(target: number) {
    this.target = target;
    this.outcome = new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  /** Works until the deadline, and says whether the seek is over. */
  advance(session: Session, deadline: number): boolean {
    let now = performance.now();
    do {
      const sliceStart = now;
      if (session.seek(this.target, this.#ticksPerSlice)) return true;
      now = performance.now();
      const factor = now - sliceStart < SLICE_MS ? 2 : 0.5;
      this.#ticksPerSlice = Math.ceil(this.#ticksPerSlice * factor);
      this.#start ??= session.now();
    } while (now < deadline);
    this.progress = (session.now() - this.#start) / (this.target - this.#start);
    return false;
  }

  end(wasReached: boolean) {
    this.#settle(wasReached);
  }
}
