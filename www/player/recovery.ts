import type { Trap } from "../core/wasm.ts";

/** Where a run goes after a trap of its own: to the same tick, then to the start, then nowhere. */
export class Recovery {
  /** What to tell the reader. */
  fault: string | undefined;
  /** Since the reader last asked for anything. */
  #traps = 0;

  retreat(trap: Trap, tick: number): number | undefined {
    this.fault = trap.message;
    return [tick, 0][this.#traps++];
  }

  forget() {
    this.#traps = 0;
    this.fault = undefined;
  }
}
