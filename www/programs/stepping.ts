// Runs programs to a goal, which may lie within a tick. The board then shows that moment.

import { StepTask } from "#wasm/tickscope.js";
import { formatCount } from "../core/dom.ts";
import type { Goal, Runner, StepEnd } from "../core/types.ts";
import { Job } from "../lab/job.ts";
import type { Playground } from "../playground/playground.ts";

const MOST_TICKS = 10_000;
const HINDRANCES: Partial<Record<StepEnd["how"], string>> = {
  stopped: "The run stopped first.",
  left: "The player left the board first.",
};

export class Stepping {
  readonly #playground: Playground;
  readonly #job: Job<StepTask>;
  #within: number | undefined;
  #lastTick = 0;
  #never = "";

  constructor(playground: Playground) {
    const { playback, panel } = playground;
    let end: StepEnd | null = null;
    this.#playground = playground;
    this.#job = new Job<StepTask>(playback, {
      advance: (task, budget) => {
        end = task.advance(Math.min(budget, this.#lastTick - task.now()));
        return end !== null || task.now() >= this.#lastTick;
      },
      // The session is in use until this has returned.
      report: (task, isOver) => isOver && queueMicrotask(() => void this.#arrive(task, end)),
    });
    playback.on("frame", () => this.leave());
    playback.on("status", () => playback.isPlaying && this.leave());
    panel.on("show", (tab) => tab !== "inspect" && this.leave());
    playground.on("mode", () => this.leave());
  }

  /** The tick that is shown in part, if any. */
  get within() {
    return this.#within;
  }

  get isSearching() {
    return this.#job.isWorking;
  }

  runners(): Runner[] {
    return this.#playground.playback.tryRead((session) => session.runners()) ?? [];
  }

  /** `never` starts the sentence that says that it did not happen. */
  run(goal: Goal, never: string) {
    const { playback, panel } = this.#playground;
    playback.pause();
    if (playback.seeking) return;
    this.#lastTick = playback.state.tick + MOST_TICKS;
    this.#never = `${never} in the next ${formatCount(MOST_TICKS)} ticks.`;
    this.#job.start((session) => new StepTask(session, goal));
    if (this.isSearching) panel.refresh();
  }

  cancel() {
    this.#job.stop();
    this.#playground.panel.refresh();
  }

  /** Goes back to the last whole tick. */
  leave() {
    if (this.isSearching) this.cancel();
    if (this.#within === undefined) return;
    this.#within = undefined;
    this.#playground.playback.tryRead((session) => session.leave_tick());
    this.#redraw();
  }

  async #arrive(task: StepTask, end: StepEnd | null) {
    const playground = this.#playground;
    const { playback, selection, panel } = playground;
    const hindrance = end ? HINDRANCES[end.how] : this.#never;
    if (hindrance) playground.notify(hindrance, { isPassing: true });
    if (!end) return this.cancel();

    const isThere = playback.state.tick === end.tick - 1 || (await playback.seek(end.tick - 1));
    if (!isThere || task !== this.#job.task) return;
    // Played and not sought, so that its sounds are heard and its windows ask.
    if (end.how !== "within") return playback.step();
    playback.tryRead((session) => session.enter_tick(task));
    this.#within = end.tick;
    const runner = this.runners().find(({ number }) => number === end.runner);
    if (runner) selection.select(runner.subject);
    panel.show("inspect");
    this.#redraw();
  }

  #redraw() {
    this.#playground.player.board.draw();
    this.#playground.panel.refresh();
  }
}
