import type { Odds } from "../../core/types.ts";
import type { MovingPlayback } from "../../playground/moving.ts";
import { Pool } from "./pool.ts";
import type { Question } from "./worker.ts";

/** The odds of a scene, tallied as its runs come back. */
export class Survey extends Pool<Odds> {
  constructor(playback: MovingPlayback, question: Question, seeds: number) {
    const { text, ticks, wanted } = question;
    super(playback, "odds", question, seeds, (session) => session.odds(text, ticks, wanted));
  }

  /** How the run with this seed starts. */
  describe(seed: number) {
    return this.read((odds) => odds.describe(seed)) ?? "";
  }

  protected take(number: number, outcome: unknown) {
    return this.ask((odds) => odds.add(number, outcome));
  }
}
