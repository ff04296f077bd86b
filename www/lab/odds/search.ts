// The lowest seeds in which an outcome holds, each with a picture that opens it.

import { SeedFinder } from "#wasm/tickscope.js";
import { fill, formatCount, h } from "../../core/dom.ts";
import { Board } from "../../player/board.ts";
import { Playback } from "../../player/playback.ts";
import { counted } from "../parts.ts";
import { Pool } from "./pool.ts";
import type { Question } from "./worker.ts";

const SEEDS_SHOWN = 6;

export class Search extends Pool<SeedFinder> {
  /** How many runs stopped before their claims could be tested. */
  stopped = 0;
  readonly #found: number[] = [];

  constructor(question: Question, seeds: number) {
    const { text, ticks, wanted } = question;
    super("find", question, seeds, () => new SeedFinder(text, ticks, wanted));
  }

  /** Seeds are handed out in order, so at the end these are the lowest on any number of workers. */
  get found() {
    return this.#found.toSorted((one, other) => one - other).slice(0, SEEDS_SHOWN);
  }

  protected take(seed: number, isWanted: unknown) {
    if (isWanted) this.#found.push(seed);
    if (isWanted === undefined) this.stopped += 1;
  }

  protected override get hasEnough() {
    return this.#found.length >= SEEDS_SHOWN;
  }
}

export function searchView(open: (seed: number, tick: number) => void) {
  const element = h("div");
  let playbacks: Playback[] = [];
  let shown: Search | undefined;

  function picture(seed: number, text: string, tick: number) {
    const playback = new Playback(text);
    playbacks.push(playback);
    void playback.seek(tick);
    const board = new Board(playback).element;
    board.ariaHidden = "true";
    const onclick = () => open(seed, tick);
    return h("li", {}, h("button", { type: "button", onclick }, board, `Seed ${seed}`));
  }

  /** Of a search that has ended. */
  function show(search: Search | undefined) {
    if (search === shown) return;
    shown = search;
    for (const playback of playbacks) playback.dispose();
    playbacks = [];
    if (!search) return fill(element);
    const tick = search.read((finder) => finder.last_tick()) ?? 0;
    const pictures = search.found.map((seed) => {
      const text = search.read((finder) => finder.text(seed));
      return text && picture(seed, text, tick);
    });
    const { wanted } = search.question;
    const what = wanted ? [h("code", {}, wanted), " holds"] : ["every claim holds"];
    const summary =
      pictures.length > 0
        ? ["The lowest seeds in which ", ...what, `, at tick ${formatCount(tick)}:`]
        : [`In none of ${counted(search.done, "seed")} is it so that `, ...what, "."];
    fill(
      element,
      h("p", { role: "status" }, ...summary),
      h("ul", { class: "found-seeds" }, ...pictures),
    );
  }
  return { element, show };
}
