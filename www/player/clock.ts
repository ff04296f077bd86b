// One animation loop for all the players of a page. It runs only while one of them has work.

/** Does a frame's work, and ends by the deadline if it can. */
export type Task = (now: number, deadline: number) => void;

/** How much of a frame all tasks share. The rest is left to drawing, and to the page. */
const WORK_MS = 11;

/** No further task starts after this, however many heavy players a page has. */
const LONGEST_FRAME_MS = 30;

/** A hidden tab or a slow frame is not caught up on beyond this. */
const LONGEST_GAP_MS = 250;

const tasks = new Set<Task>();
let isFrameRequested = false;

/** Runs a task once, in the next animation frame. */
export function schedule(task: Task) {
  tasks.add(task);
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(runTasks);
}

function runTasks(now: number) {
  const due = [...tasks];
  const start = performance.now();
  isFrameRequested = false;
  for (const task of due) {
    // Those that are left keep their places, ahead of those that have had a turn.
    if (performance.now() - start > LONGEST_FRAME_MS) return schedule(task);
    tasks.delete(task);
    try {
      task(now, performance.now() + WORK_MS / due.length);
    } catch (error) {
      // One player's fault must not stop the others.
      reportError(error);
    }
  }
}

/** Turns the times of frames into whole ticks, at the same rate on any display. */
export class Metronome {
  #last: number | undefined;
  #fraction = 0;

  /** The ticks that have fallen due since the last call. */
  due(now: number, ticksPerSecond: number) {
    const elapsed = Math.min(now - (this.#last ?? now), LONGEST_GAP_MS);
    const owed = this.#fraction + (elapsed * ticksPerSecond) / 1000;
    this.#last = now;
    this.#fraction = owed % 1;
    return Math.floor(owed);
  }

  stop() {
    this.#last = undefined;
    this.#fraction = 0;
  }
}
