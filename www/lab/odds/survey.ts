import { Odds } from "#wasm/tickscope.js";
import { Pool } from "./pool.ts";
import type { Question } from "./worker.ts";

/** The odds of a scene, tallied as its runs come back. */
export class Survey extends Pool<Odds> {
  constructor(question: Question, seeds: number) {
    super("odds", question, seeds, () => new Odds(question.text, question.ticks, question.wanted));
  }

  /** How the run with this seed starts. */
  describe(seed: number) {
    return this.read((odds) => odds.describe(seed)) ?? "";
  }

  protected take(number: number, outcome: unknown) {
    this.read((odds) => odds.add(number, outcome));
  }
}
