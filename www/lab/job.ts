// A long task in the wasm, done in slices that leave the page responsive.

import { onRestart, type Session } from "../core/wasm.ts";
import { schedule } from "../player/clock.ts";
import type { Playback } from "../player/playback.ts";

/** The first slice runs at once, so that a short task never shows as unfinished. */
const FIRST_SLICE_MS = 12;
/** Each call is given more ticks, or fewer, until it takes about this long. */
const CALL_MS = 2;
const MOST_TICKS_A_CALL = 1 << 16;

type Source = Pick<Playback, "tryRead">;

export interface Steps<Task> {
  /** Runs at most `budget` ticks, and tells whether the work is over. */
  advance(task: Task, budget: number, session: Session): boolean;
  /** Called after each slice. */
  report(task: Task, isOver: boolean, session: Session): void;
}

/** Owns at most one task at a time. A trap ends it. */
export class Job<Task extends { free(): void }> {
  readonly #playback: Source;
  readonly #steps: Steps<Task>;
  #task: Task | undefined;
  #isWorking = false;
  #budget = 1;

  constructor(playback: Source, steps: Steps<Task>) {
    this.#playback = playback;
    this.#steps = steps;
    onRestart(() => {
      this.#task = undefined;
      this.#isWorking = false;
    });
  }

  get task() {
    return this.#task;
  }

  get isWorking() {
    return this.#isWorking;
  }

  /** Takes a task, and leaves it to `resume` or to the caller. */
  hold(create: (session: Session) => Task) {
    this.stop();
    this.#task = this.#playback.tryRead(create);
  }

  start(create: (session: Session) => Task) {
    this.hold(create);
    this.resume();
  }

  /** Works on with the same task, which has been given more to do. */
  resume() {
    this.#isWorking = Boolean(this.#task);
    this.#budget = 1;
    this.#work(0, performance.now() + FIRST_SLICE_MS);
  }

  stop() {
    this.#task?.free();
    this.#task = undefined;
    this.#isWorking = false;
  }

  readonly #work = (_now: number, deadline: number) => {
    const task = this.#task;
    if (!task || !this.#isWorking) return;
    this.#playback.tryRead((session) => {
      do {
        const start = performance.now();
        this.#isWorking = !this.#steps.advance(task, this.#budget, session);
        const isQuick = performance.now() - start < CALL_MS;
        this.#budget = Math.min(Math.ceil(this.#budget * (isQuick ? 2 : 0.5)), MOST_TICKS_A_CALL);
      } while (this.#isWorking && performance.now() < deadline);
      this.#steps.report(task, !this.#isWorking, session);
    });
    if (this.#isWorking) schedule(this.#work);
  };
}
