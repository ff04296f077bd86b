// The odds of an outcome for each of several values of a number.

import { Odds } from "#wasm/tickscope.js";
import { fill, formatCount, h } from "../../core/dom.ts";
import { Emitter } from "../../core/emitter.ts";
import type { Field, OddsReport } from "../../core/types.ts";
import { guard } from "../../core/wasm.ts";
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
  readonly seeds: number;
  readonly points: { value: number; report: OddsReport }[] = [];
  #survey: Survey;

  /** Throws if the question or the range is wrong. */
  constructor(question: Question, seeds: number, { field, from, to }: Range) {
    super();
    const scenes = guard(() => Odds.sweep(question.text, field.name, from, to));
    this.field = field;
    this.seeds = seeds * scenes.length;
    // Nothing may be refused halfway.
    for (const { text } of scenes) {
      const odds = guard(() => new Odds(text, question.ticks, question.wanted));
      const { claims } = odds.report();
      odds.free();
      if (claims.length === 0) throw new Error("a sweep needs an outcome, or a claim in the scene");
    }

    const surveyNext = (): Survey => {
      const { value = 0, text = "" } = scenes[this.points.length] ?? {};
      const survey = new Survey({ ...question, text }, seeds);
      survey.on("progress", () => this.emit("progress"));
      const stopListening = survey.on("end", () => {
        stopListening();
        const report = survey.done === seeds && survey.read((odds) => odds.report());
        if (report) this.points.push({ value, report });
        if (!report || this.points.length === scenes.length) return this.emit("end");
        survey.dispose();
        this.#survey = surveyNext();
      });
      return survey;
    };
    this.#survey = surveyNext();
  }

  get done() {
    const { seeds, done, isRunning } = this.#survey;
    return this.points.length * seeds + (isRunning ? done : 0);
  }

  /** How many runs stopped, of the values that are done. */
  get stopped() {
    return this.points.reduce((sum, { report }) => sum + report.stopped.runs, 0);
  }

  get isRunning() {
    return this.#survey.isRunning;
  }

  get failure() {
    return this.#survey.failure;
  }

  get wasCancelled() {
    return this.#survey.wasCancelled;
  }

  cancel() {
    this.#survey.cancel();
  }

  dispose() {
    this.#survey.dispose();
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
