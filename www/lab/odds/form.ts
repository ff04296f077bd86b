// What is asked of many seeds.

import { ChartSpline, Dices, Search } from "lucide";
import { type ButtonOptions, button, h } from "../../core/dom.ts";
import { labelled } from "../../player/fields.ts";
import type { Playback } from "../../player/playback.ts";
import { groupedSelect } from "../parts.ts";
import { isNumber, settingGroups } from "../settings.ts";
import type { Range } from "./sweep.ts";

const SEEDS = 1_000;
const MOST_SEEDS = 1_000_000;
/** For a scene that names no tick, before it has been played. */
const TICKS = 200;
const MOST_TICKS = 1_000_000;

export type Action = "run" | "find" | "sweep";

export class OddsForm {
  readonly element: HTMLFormElement;
  readonly #playback: Playback;
  readonly #seeds = wholeNumber(MOST_SEEDS);
  readonly #ticks = wholeNumber(MOST_TICKS);
  readonly #wanted = h("input", { type: "text", spellcheck: "false", autocapitalize: "none" });
  readonly #swept = groupedSelect("Number", () => this.#suggestRange());
  readonly #from = h("input", { type: "number", step: "any" });
  readonly #to = h("input", { type: "number", step: "any" });
  readonly #sweep: HTMLDetailsElement;
  #areTicksSettled = false;

  constructor(playback: Playback, onSubmit: (action: Action) => void) {
    this.#playback = playback;
    this.#seeds.valueAsNumber = SEEDS;
    const submit = (label: string, action: Action, options: ButtonOptions) =>
      Object.assign(
        button(label, () => {}, options),
        { type: "submit", value: action },
      );
    const onsubmit = (event: SubmitEvent) => {
      event.preventDefault();
      this.#areTicksSettled = true;
      onSubmit(((event.submitter as HTMLButtonElement | null)?.value ?? "run") as Action);
    };
    const row = (...fields: HTMLElement[]) => h("div", { class: "odds-row" }, ...fields);
    this.#sweep = h(
      "details",
      { ontoggle: () => this.update() },
      h("summary", {}, "Sweep a number"),
      row(this.#swept.element),
      row(
        labelled("From", this.#from),
        labelled("To", this.#to),
        submit("Sweep", "sweep", { icon: ChartSpline }),
      ),
    );
    this.element = h(
      "form",
      { class: "odds-form", onsubmit },
      row(labelled("Seeds", this.#seeds), labelled("Ticks", this.#ticks)),
      row(labelled("Outcome (optional)", this.#wanted)),
      h(
        "div",
        { class: "row" },
        submit("Run", "run", { icon: Dices, look: "primary" }),
        submit("Find a seed", "find", { icon: Search }),
      ),
      this.#sweep,
    );
    this.#ticks.addEventListener("input", () => {
      this.#areTicksSettled = true;
    });
    playback.on("open", () => {
      this.#areTicksSettled = false;
      this.#wanted.value = "";
    });
  }

  get seeds() {
    return this.#seeds.valueAsNumber;
  }

  get ticks() {
    return this.#ticks.valueAsNumber;
  }

  get wanted() {
    return this.#wanted.value.trim() || undefined;
  }

  get range(): Range | undefined {
    const field = this.#sweptField;
    return field && { field, from: this.#from.value, to: this.#to.value };
  }

  update() {
    const { info, state, isPlaying, game } = this.#playback;
    const suggested = Math.max(info.last_tick, isPlaying ? 0 : state.tick) || TICKS;
    if (!this.#areTicksSettled && document.activeElement !== this.#ticks) {
      this.#ticks.valueAsNumber = Math.min(suggested, MOST_TICKS);
    }
    if (isPlaying && this.#wanted.placeholder) return;
    const counts = this.#playback.tryRead((session) => session.observe().counts) ?? {};
    const [commonest] = Object.keys(counts)
      .filter((name) => name !== game.empty)
      .sort((one, other) => (counts[other] ?? 0) - (counts[one] ?? 0));
    this.#wanted.placeholder = `Such as: count ${commonest ?? game.empty} 0`;

    const before = this.#swept.select.value;
    this.#swept.offer(settingGroups(this.#playback, isNumber));
    if (this.#swept.select.value !== before) this.#suggestRange();
    this.#sweep.hidden = !this.#sweptField;
  }

  get #sweptField() {
    const { value } = this.#swept.select;
    return this.#playback.game.settings.find(({ field }) => field.name === value)?.field;
  }

  /** Around the present value. */
  #suggestRange() {
    const field = this.#sweptField;
    if (field?.kind.type !== "whole" && field?.kind.type !== "real") return;
    const [lowest, highest] = field.kind.of;
    const value = Number(this.#playback.setting(field.name)?.value ?? 0);
    const reach = Math.abs(value) || 10;
    this.#from.valueAsNumber = Math.max(lowest, value - reach);
    this.#to.valueAsNumber = Math.min(highest, value + reach);
  }
}

function wholeNumber(max: number) {
  return h("input", { type: "number", min: 1, max, required: true });
}
