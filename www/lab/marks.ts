// Marks along the scrubber, for keys, edits, captions and events.

import { ChevronLeft, ChevronRight } from "lucide";
import { button, fill, formatCount, h, svg } from "../core/dom.ts";
import type { Mark, MarksTask } from "../core/types.ts";
import type { Playback } from "../player/playback.ts";
import type { TabView } from "../playground/panel.ts";
import type { Playground } from "../playground/playground.ts";
import { throttle } from "../playground/throttle.ts";
import { Job } from "./job.ts";
import { changeDetector, jump } from "./parts.ts";

const REFRESH_MS = 250;
/** Finding marks runs each tick again, so on a larger board it waits for a pause. */
const MOST_CELLS_IN_PLAY = 128 * 128;
/** How near the pointer must be to a mark, in CSS pixels. */
const REACH = 6;
const MOST_TOLD = 4;
/** The scrubber's height, in the units of `top` and `length`. Its track is in the middle. */
const HEIGHT = 32;
const LANES: Record<Mark["kind"], { label: string; top: number; length: number }> = {
  caption: { label: "Caption", top: 4, length: 0 },
  edit: { label: "Edit", top: 6, length: 5 },
  event: { label: "Event", top: 21, length: 4 },
  keys: { label: "Keys", top: 29, length: 0 },
};

export class Marks {
  readonly #playback: Playback;
  readonly #job: Job<MarksTask, void>;
  readonly #picture = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  readonly #tip = h("div", { class: "mark-tip", hidden: true });
  readonly #hasChanged = changeDetector();
  #marks: Mark[] = [];
  #onChange = () => {};

  constructor({ playback, player, shortcuts }: Playground) {
    this.#playback = playback;
    const draw = throttle(() => this.#draw(), REFRESH_MS);
    this.#job = new Job(playback, {
      advance: (task, budget, session) => task.advance(session, budget),
      read() {},
      show: (_, isOver) => (isOver ? this.#draw() : draw()),
    });
    const refresh = throttle(() => this.#refresh(), REFRESH_MS);
    playback.on("frame", () => {
      this.#picture.setAttribute("viewBox", `0 0 ${Math.max(1, playback.length)} ${HEIGHT}`);
      refresh();
    });

    const { marks } = player.transport;
    marks.append(this.#picture, this.#tip);
    marks.parentElement?.addEventListener("pointermove", (event) => this.#point(event));
    marks.parentElement?.addEventListener("pointerleave", () => {
      this.#tip.hidden = true;
    });
    shortcuts.add(
      { keys: ["<"], label: "Previous mark", run: () => this.#go(this.#previous) },
      { keys: [">"], label: "Next mark", run: () => this.#go(this.#next) },
    );
  }

  /** The legend, and a way from mark to mark. */
  view(): TabView {
    const previous = button("Previous", () => this.#go(this.#previous), { icon: ChevronLeft });
    const next = button("Next", () => this.#go(this.#next), { icon: ChevronRight });
    const here = h("div", { class: "marks-here" });
    const update = () => {
      previous.ariaDisabled = String(!this.#previous);
      next.ariaDisabled = String(!this.#next);
      const present = this.#marks.filter(({ tick }) => tick === this.#playback.state.tick);
      fill(here, ...present.slice(0, MOST_TOLD).map(tell));
    };
    const legend = Object.entries(LANES).map(([kind, { label }]) =>
      h("li", { "data-mark": kind }, label),
    );
    const element = h(
      "section",
      {},
      h("h2", {}, "Marks on the timeline"),
      h("ul", { class: "legend" }, ...legend),
      h("div", { class: "row" }, previous, next),
      here,
    );
    this.#onChange = update;
    return { element, update };
  }

  get #previous() {
    return this.#marks.findLast(({ tick }) => tick < this.#playback.state.tick);
  }

  get #next() {
    return this.#marks.find(({ tick }) => tick > this.#playback.state.tick);
  }

  #go(mark: Mark | undefined) {
    if (mark) void jump(this.#playback, mark.tick);
  }

  #refresh() {
    const { seeking, fault, isPlaying, state } = this.#playback;
    const isLarge = state.size.width * state.size.height > MOST_CELLS_IN_PLAY;
    if (seeking || fault || (isPlaying && isLarge)) return;
    if (this.#job.hasTask) this.#job.resume();
    else void this.#job.start((session) => session.marks_task());
  }

  async #draw() {
    this.#marks = (await this.#playback.ask((session) => this.#job.task?.all(session))) ?? [];
    if (!this.#hasChanged(this.#marks)) return;
    const lanes = Object.entries(LANES).map(([kind, { top, length }]) => {
      const marks = this.#marks.filter((mark) => mark.kind === kind);
      const d = marks.map(({ tick }) => `M${tick} ${top}v${length}`).join("");
      return d !== "" && svg("path", { "data-mark": kind, d });
    });
    fill(this.#picture, ...lanes);
    this.#onChange();
  }

  #point({ clientX }: PointerEvent) {
    const { left, width } = this.#picture.getBoundingClientRect();
    const place = ({ tick }: Mark) => (tick / Math.max(1, this.#playback.length)) * width;
    const distance = (mark: Mark) => Math.abs(left + place(mark) - clientX);
    const near = this.#marks.filter((mark) => distance(mark) <= REACH);
    const nearest = near.sort((one, other) => distance(one) - distance(other)).slice(0, MOST_TOLD);
    this.#tip.hidden = nearest.length === 0;
    fill(this.#tip, ...nearest.sort((one, other) => one.tick - other.tick).map(tell));
    this.#tip.style.setProperty("--at", `${clientX - left}px`);
  }
}

function tell({ tick, kind, text }: Mark) {
  const words = kind === "keys" ? `Keys: ${text}` : text;
  return h("p", { "data-mark": kind }, h("b", {}, `Tick ${formatCount(tick)}`), ` ${words}`);
}
