// The odds of an outcome for each of several values of a number.

import { fill, formatCount, h } from "../../core/dom.ts";
import { Emitter } from "../../core/emitter.ts";
import type { Field, OddsReport } from "../../core/types.ts";
import { messageOf } from "../../core/wasm.ts";
import type { MovingPlayback } from "../../playground/moving.ts";
import { shareCurve } from "./charts.ts";
import { formatShare } from "./numbers.ts";
import { Survey } from "./survey.ts";
import type { Question } from "./worker.ts";

export interface Range {
  field: Field;
  from: string;
  to: string;
}

/** One survey after another. */
export class Sweep extends Emitter<{ progress: []; end: [] }> {
  readonly field: Field;
  /** Of all values together. */
  seeds: number;
  readonly points: { value: number; report: OddsReport }[] = [];
  isRunning = true;
  wasCancelled = false;
  /** Such as that the question or the range is wrong. */
  failure: string | undefined;
  #survey: Survey | undefined;

  constructor(playback: MovingPlayback, question: Question, seeds: number, range: Range) {
    super();
    this.field = range.field;
    this.seeds = seeds;
    this.#run(playback, question, range)
      .catch((error) => {
        this.failure = messageOf(error);
      })
      .then(() => this.#end());
  }

  get done() {
    const { seeds = 0, done = 0, isRunning } = this.#survey ?? {};
    return this.points.length * seeds + (isRunning ? done : 0);
  }

  /** How many runs stopped, of the values that are done. */
  get stopped() {
    return this.points.reduce((sum, { report }) => sum + report.stopped.runs, 0);
  }

  cancel() {
    this.wasCancelled ||= this.isRunning;
    this.#end();
  }

  dispose() {
    this.cancel();
  }

  async #run(playback: MovingPlayback, question: Question, { field, from, to }: Range) {
    const { text, ticks, wanted } = question;
    const { seeds } = this;
    const scenes = (await playback.ask((it) => it.sweep(text, field.name, from, to))) ?? [];
    this.seeds *= scenes.length;
    // Nothing may be refused halfway.
    for (const scene of scenes) {
      const claims = await playback.ask((session) => {
        const odds = session.odds(scene.text, ticks, wanted);
        const { claims } = odds.report();
        odds.free();
        return claims;
      });
      if (!claims?.length) throw new Error("a sweep needs an outcome, or a claim in the scene");
    }

    for (const { value, text } of scenes) {
      if (!this.isRunning) return;
      const survey = new Survey(playback, { ...question, text }, seeds);
      this.#survey = survey;
      survey.on("progress", () => this.emit("progress"));
      await new Promise<void>((resolve) => survey.on("end", resolve));
      if (survey.failure) throw new Error(survey.failure);
      const report = survey.done === seeds && (await survey.ask((odds) => odds.report()));
      if (!report) return;
      this.points.push({ value, report });
      survey.dispose();
    }
  }

  #end() {
    this.isRunning = false;
    this.#survey?.dispose();
    this.emit("end");
  }
}

export function sweepView() {
  const element = h("div");

  /** The outcome that was asked for, or else the claim whose odds move most. */
  function mostTelling({ points }: Sweep) {
    const { claims = [], until, ticks } = points[0]?.report ?? {};
    if (until)
      return claims.findIndex(({ claim, tick }) => claim === until.claim && tick === ticks);
    const swings = claims.map((_, index) => {
      const held = points.map(({ report }) => report.claims[index]?.held ?? 0);
      return Math.max(...held) - Math.min(...held);
    });
    return swings.indexOf(Math.max(...swings));
  }

  function show(sweep: Sweep | undefined) {
    const index = sweep ? mostTelling(sweep) : 0;
    const points = sweep?.points.flatMap(({ value, report: { claims } }) => {
      const odds = claims[index];
      return odds ? { value, ...odds } : [];
    });
    const [first] = points ?? [];
    if (!sweep || !points || !first) return fill(element);
    const { label } = sweep.field;
    const row = ({ value, held, seeds, ci95 }: typeof first) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, String(value)),
        h("td", {}, formatShare(held / seeds)),
        h("td", {}, ci95.map(formatShare).join(" to ")),
      );
    const headings = [label, "Seeds", "95% interval"].map((it) => h("th", { scope: "col" }, it));
    const caption = [
      h("code", {}, first.claim),
      ` at tick ${formatCount(first.tick)}, by ${label}`,
    ];
    fill(
      element,
      h("figure", { class: "chart" }, h("figcaption", {}, ...caption), shareCurve(points)),
      h(
        "table",
        { class: "means" },
        h("thead", {}, h("tr", {}, ...headings)),
        h("tbody", {}, ...points.map(row)),
      ),
    );
  }
  return { element, show };
}
