// Runs programs to a goal, which may lie within a tick. The board then shows that moment.

import { formatCount } from "../core/dom.ts";
import type { Goal, Runner, StepEnd, StepTask } from "../core/types.ts";
import { Job } from "../lab/job.ts";
import type { Playground } from "../playground/playground.ts";

const MOST_TICKS = 10_000;
const HINDRANCES: Partial<Record<StepEnd["how"], string>> = {
  stopped: "The run stopped first.",
  left: "The player left the board first.",
};

export class Stepping {
  readonly #playground: Playground;
  readonly #job: Job<StepTask, StepTask>;
  #within: number | undefined;
  #lastTick = 0;
  #never = "";
  #search: (() => void) | undefined;

  constructor(playground: Playground) {
    const { playback, panel } = playground;
    let end: StepEnd | null = null;
    this.#playground = playground;
    this.#job = new Job<StepTask, StepTask>(playback, {
      advance: (task, budget) => {
        end = task.advance(Math.min(budget, this.#lastTick - task.now()));
        return end !== null || task.now() >= this.#lastTick;
      },
      read: (task) => task,
      show: (task, isOver) => isOver && this.#arrive(task, end),
      startAgain: () => this.#search?.(),
    });
    playback.on("status", () => this.leave());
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
  async run(goal: Goal, never: string) {
    const { playback, panel } = this.#playground;
    this.#search = () => this.run(goal, never);
    await playback.pause();
    if (playback.seeking) return;
    this.#lastTick = playback.state.tick + MOST_TICKS;
    this.#never = `${never} in the next ${formatCount(MOST_TICKS)} ticks.`;
    await this.#job.start((session) => session.step_task(goal));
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
    void this.#playground.playback.ask((session) => session.leave_tick());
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
    const runners = await playback.ask((session) => {
      session.enter_tick(task);
      return session.runners();
    });
    this.#within = end.tick;
    const runner = runners?.find(({ number }) => number === end.runner);
    if (runner) selection.select(runner.subject);
    panel.show("inspect");
    this.#redraw();
  }

  #redraw() {
    void this.#playground.playback.askAgain();
    this.#playground.player.board.draw();
    this.#playground.panel.refresh();
  }
}
