// The lowest seeds in which an outcome holds, each with a picture that opens it.

import { fill, formatCount, h } from "../../core/dom.ts";
import type { SeedFinder } from "../../core/types.ts";
import { Board } from "../../player/board.ts";
import { type MovingPlayback, movingPlayback } from "../../playground/moving.ts";
import { counted } from "../parts.ts";
import { Pool } from "./pool.ts";
import type { Question } from "./worker.ts";

const SEEDS_SHOWN = 6;

export class Search extends Pool<SeedFinder> {
  /** How many runs stopped before their claims could be tested. */
  stopped = 0;
  readonly #found: number[] = [];

  constructor(playback: MovingPlayback, question: Question, seeds: number) {
    const { text, ticks, wanted } = question;
    super(playback, "find", question, seeds, (session) => session.seed_finder(text, ticks, wanted));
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
  let playbacks: MovingPlayback[] = [];
  let shown: Search | undefined;

  function picture(seed: number, text: string, tick: number) {
    const playback = movingPlayback();
    playbacks.push(playback);
    const onclick = () => open(seed, tick);
    const button = h("button", { type: "button", onclick }, `Seed ${seed}`);
    void playback.prepare({ text, tick }).then((start) => {
      if (!start || !playbacks.includes(playback)) return;
      void start();
      const board = new Board(playback).element;
      board.ariaHidden = "true";
      button.prepend(board);
    });
    return h("li", {}, button);
  }

  /** Of a search that has ended. */
  async function show(search: Search | undefined) {
    if (search === shown) return;
    shown = search;
    for (const playback of playbacks) playback.dispose();
    playbacks = [];
    if (!search) return fill(element);
    const { found } = search;
    const { tick = 0, texts = [] } =
      (await search.ask((finder) => ({
        tick: finder.last_tick(),
        texts: found.map((seed) => finder.text(seed)),
      }))) ?? {};
    if (search !== shown) return;
    const pictures = found.map((seed, place) => texts[place] && picture(seed, texts[place], tick));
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
