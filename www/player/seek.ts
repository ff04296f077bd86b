import type { Session } from "../core/wasm.ts";

/** The way to a tick, in slices that leave the page responsive. */
export class Seek {
  readonly target: number;
  /** Resolves to whether the tick was reached, which `end` is told. */
  readonly outcome: Promise<boolean>;
  end!: (wasReached: boolean) => void;
  /** From 0 to 1. */
  progress = 0;
  #start: number | undefined;

  constructor(target: number) {
    this.target = target;
    this.outcome = new Promise((resolve) => {
      this.end = resolve;
    });
  }

  /** Works until the deadline, and says whether the seek is over. */
  advance(session: Session, deadline: number): boolean {
    do {
      // One tick at a time, since the last one's cost says nothing of the next.
      if (session.seek(this.target, 1)) return true;
      this.#start ??= session.now();
    } while (performance.now() < deadline);
    this.progress = (session.now() - this.#start) / (this.target - this.#start);
    return false;
  }
}
