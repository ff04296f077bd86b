// A long task in the wasm, done in slices that leave the page responsive.

import { onRestart, type Session } from "../core/wasm.ts";
import { schedule } from "../player/clock.ts";
import type { MovingPlayback } from "../playground/moving.ts";

/** The first slice runs at once, so that a short task never shows as unfinished. */
const FIRST_SLICE_MS = 12;
/** Each call is given more ticks, or fewer, until it takes about this long. */
const CALL_MS = 2;
const MOST_TICKS_A_CALL = 1 << 16;

type Source = Pick<MovingPlayback, "ask">;

/** The first two are run as `Playback.ask` says. */
export interface Steps<Task, Found> {
  /** Runs at most `budget` ticks, and tells whether the work is over. */
  advance(task: Task, budget: number, session: Session): boolean;
  /** What there is to show after a slice. */
  read(task: Task, session: Session): Found;
  show(found: Found, isOver: boolean): void;
  /** The run has moved to a worker before the work was over. */
  startAgain?(): void;
}

/** Owns at most one task at a time. A trap ends it, and so does a move or another scene. */
export class Job<Task extends { free(): void }, Found> {
  readonly #source: Source;
  readonly #steps: Steps<Task, Found>;
  /** The task is in it once it has been made. */
  #held: { task?: Task; isInSlice?: boolean } | undefined;
  #isWorking = false;
  #budget = 1;
  #resumptions = 0;

  /** `source` has the session, if that may be another than the playback's. */
  constructor(playback: MovingPlayback, steps: Steps<Task, Found>, source: Source = playback) {
    this.#source = source;
    this.#steps = steps;
    onRestart(() => {
      this.#held = undefined;
      this.#isWorking = false;
    });
    playback.on("open", () => this.stop());
    playback.on("move", () => {
      const wasWorking = this.#isWorking;
      this.stop();
      if (wasWorking) steps.startAgain?.();
    });
  }

  get hasTask() {
    return Boolean(this.#held);
  }

  get task() {
    return this.#held?.task;
  }

  get isWorking() {
    return this.#isWorking;
  }

  /** Takes a task, and leaves it to `resume` or to the caller. A refusal is rejected. */
  async hold(create: (session: Session) => Task) {
    this.stop();
    const held: { task?: Task } = {};
    this.#held = held;
    try {
      held.task = await this.#source.ask(create);
    } finally {
      if (held !== this.#held) held.task?.free();
      else if (!held.task) this.stop();
    }
    await this.#work(0, performance.now() + FIRST_SLICE_MS);
  }

  start(create: (session: Session) => Task) {
    const holding = this.hold(create);
    this.resume();
    return holding;
  }

  /** Works on with the same task, which has been given more to do. */
  resume() {
    this.#isWorking = this.hasTask;
    this.#budget = 1;
    this.#resumptions += 1;
    void this.#work(0, performance.now() + FIRST_SLICE_MS);
  }

  stop() {
    this.task?.free();
    this.#held = undefined;
    this.#isWorking = false;
  }

  readonly #work = async (_now: number, deadline: number) => {
    const held = this.#held;
    const task = held?.task;
    if (!task || !this.#isWorking || held.isInSlice) return;
    held.isInSlice = true;
    const ask = async <T>(question: (session: Session) => T) => {
      // The task may have been freed by the time that its turn comes.
      const answer = await this.#source.ask(
        (session) => held === this.#held && { value: question(session) },
      );
      return held === this.#held ? answer : undefined;
    };

    let isOver = false;
    let resumptions: number;
    do {
      const start = performance.now();
      resumptions = this.#resumptions;
      const step = await ask((session) => this.#steps.advance(task, this.#budget, session));
      if (!step) return this.#lose(held);
      isOver = step.value;
      const isQuick = performance.now() - start < CALL_MS;
      this.#budget = Math.min(Math.ceil(this.#budget * (isQuick ? 2 : 0.5)), MOST_TICKS_A_CALL);
    } while (!isOver && performance.now() < deadline);

    const found = await ask((session) => this.#steps.read(task, session));
    if (!found || held !== this.#held) return this.#lose(held);
    held.isInSlice = false;
    // It may have been given more to do while a worker was answering.
    isOver &&= resumptions === this.#resumptions;
    this.#isWorking = !isOver;
    this.#steps.show(found.value, isOver);
    if (this.#isWorking) schedule(this.#work);
  };

  #lose(held: object) {
    if (held === this.#held) this.stop();
  }
}
