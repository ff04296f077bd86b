// The Odds tab: how many seeds and ticks to run, the progress, and the results.

import "./odds.css";
import { Dices } from "lucide";
import { button, fill, formatCount, h, setText } from "../../core/dom.ts";
import type { OddsReport } from "../../core/types.ts";
import { labelled } from "../../player/fields.ts";
import type { TabView } from "../../playground/panel.ts";
import type { Playground } from "../../playground/playground.ts";
import { throttle } from "../../playground/throttle.ts";
import { counted, textButton } from "../parts.ts";
import { resultsView } from "./results.ts";
import { Survey } from "./survey.ts";

const SEEDS = 1_000;
const MOST_SEEDS = 1_000_000;
/** For a scene that names no tick, before it has been played. */
const TICKS = 200;
const MOST_TICKS = 1_000_000;
const REDRAW_MS = 400;

export function oddsView(playground: Playground): TabView {
  const { playback } = playground;
  const wholeNumber = (max: number) => h("input", { type: "number", min: 1, max, required: true });
  const [seeds, ticks] = [wholeNumber(MOST_SEEDS), wholeNumber(MOST_TICKS)];
  seeds.valueAsNumber = SEEDS;
  const run = button("Run", () => {}, { icon: Dices, look: "primary" });
  run.type = "submit";
  const fields = [labelled("Seeds", seeds), labelled("Ticks", ticks)];
  const form = h("form", { class: "odds-form", onsubmit }, ...fields, run);
  const bar = h("progress", { "aria-label": "Seeds run" });
  const count = h("span");
  const cancel = button("Cancel", () => survey?.stop());
  const progress = h("div", { class: "odds-progress" }, count, bar, cancel);
  const notes = h("div", { role: "status" });
  const results = resultsView(playground, openSeed);
  const resultsSection = h("section", {}, results.element);
  let survey: Survey | undefined;
  let areTicksTyped = false;
  let isOpen = false;
  let isStale = true;

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const text = playback.tryRead((session) => survey?.read((odds) => odds.next_text(session)));
    survey?.dispose();
    playback.pause();
    try {
      survey = new Survey(text ?? playback.text, seeds.valueAsNumber, ticks.valueAsNumber);
    } catch (error) {
      survey = undefined;
      playground.notifyOfError(error);
    }
    const drawSoon = throttle(() => survey?.isRunning && draw(), REDRAW_MS);
    survey?.on("progress", () => {
      showProgress();
      drawSoon();
    });
    survey?.on("end", draw);
    draw();
  }

  function isCurrent() {
    return playback.tryRead((session) => survey?.read((odds) => odds.is_of(session))) ?? false;
  }

  function openSeed(seed: number, tick = survey?.ticks ?? 0) {
    playback.pause();
    void playback.replace((session) => {
      survey?.read((odds) => odds.open(session, seed));
      return tick;
    });
  }

  function showProgress() {
    progress.hidden = !survey?.isRunning;
    if (!survey) return;
    bar.value = survey.done / survey.seeds;
    setText(count, `${formatCount(survey.done)} of ${counted(survey.seeds, "seed")}`);
  }

  function draw() {
    isStale = !isOpen;
    if (!isOpen) return;
    showProgress();
    const report = survey?.read((odds) => odds.report());
    const current = isCurrent();
    resultsSection.hidden = !report?.runs;
    results.show(survey && report?.runs ? { survey, report, isCurrent: current } : undefined);
    fill(notes, ...(survey && !survey.isRunning ? remarks(survey, report, current) : []));
  }

  function remarks(survey: Survey, report?: OddsReport, current?: boolean) {
    const { failure, done, seeds } = survey;
    const fixed = survey.read((odds) => odds.fixed()) ?? [];
    const warning = (...content: (Node | string)[]) =>
      h("p", { class: "scene-notice" }, ...content);
    const [stop] = report?.stopped.first ?? [];
    return [
      failure && h("p", { class: "error" }, failure),
      !failure && done < seeds && warning(`Cancelled after ${counted(done, "seed")}.`),
      report && !current && warning("The scene has changed since these runs."),
      ...fixed.map((name) =>
        warning(`The game rolls its ${name} as play starts, but this scene sets it for every run.`),
      ),
      report &&
        stop &&
        warning(
          `Left out: ${counted(report.stopped.runs, "run")} that stopped, such as `,
          textButton(survey.describe(stop.seed), () => openSeed(stop.seed, stop.tick)),
          ` in tick ${formatCount(stop.tick)}: ${stop.cause}`,
        ),
    ];
  }

  ticks.addEventListener("input", () => {
    areTicksTyped = true;
  });
  playback.on("edit", () => {
    isStale = true;
  });
  playback.on("open", () => {
    const ended = survey;
    survey = undefined;
    areTicksTyped = false;
    ended?.dispose();
  });

  const hint = h("p", { class: "hint" }, "How does the scene end, over many seeds?");
  const controls = h("section", {}, h("h2", {}, "Odds"), hint, form, progress, notes);
  return {
    element: h("div", {}, controls, resultsSection),
    update() {
      const { info, state, isPlaying } = playback;
      const suggested = Math.max(info.last_tick, isPlaying ? 0 : state.tick) || TICKS;
      const isFree = !areTicksTyped && !survey && document.activeElement !== ticks;
      if (isFree) ticks.valueAsNumber = Math.min(suggested, MOST_TICKS);
      isOpen = true;
      if (isStale) draw();
    },
    hide() {
      isOpen = false;
      isStale = true;
      results.show(undefined);
    },
  };
}
