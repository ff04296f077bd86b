// The Odds tab: how often something happens, in which seeds, and how that depends on a number.

import "./odds.css";
import { button, type Child, fill, formatCount, h, setText } from "../../core/dom.ts";
import type { OddsReport } from "../../core/types.ts";
import type { TabView } from "../../playground/panel.ts";
import type { Playground } from "../../playground/playground.ts";
import { throttle } from "../../playground/throttle.ts";
import { asSentence } from "../../share/snippet.ts";
import { counted, textButton } from "../parts.ts";
import { type Action, OddsForm } from "./form.ts";
import { outcomeList } from "./outcomes.ts";
import { resultsView } from "./results.ts";
import { Search, searchView } from "./search.ts";
import { Survey } from "./survey.ts";
import { Sweep, sweepView } from "./sweep.ts";

const REDRAW_MS = 400;
const CHANGED = "The scene has changed since these runs.";

export function oddsView(playground: Playground): TabView {
  const { playback } = playground;
  const form = new OddsForm(playback, start);
  const bar = h("progress", { "aria-label": "Seeds run" });
  const count = h("span");
  const cancel = button("Cancel", () => work?.cancel());
  const progress = h("div", { class: "odds-progress" }, count, bar, cancel);
  const notes = h("div", { role: "status" });
  const outcomes = h("div");
  const results = resultsView(playground, openRun);
  const found = searchView(openSeed);
  const swept = sweepView();
  const resultsSection = h("section", {}, outcomes, results.element, found.element, swept.element);
  let work: Survey | Search | Sweep | undefined;
  /** The scene that a search or a sweep speaks of. Opening one of its seeds is no change. */
  let knownText = "";
  let isOpen = false;
  let isStale = true;

  const survey = () => (work instanceof Survey ? work : undefined);

  async function start(action: Action) {
    const own = await survey()?.ask((odds, session) => odds.next_text(session));
    const { seeds, ticks, wanted, range } = form;
    const question = { text: own ?? playback.text, ticks, wanted };
    forget();
    void playback.pause();
    knownText = playback.text;
    if (action === "find") work = new Search(playback, question, seeds);
    else if (action === "sweep" && range) work = new Sweep(playback, question, seeds, range);
    else work = new Survey(playback, question, seeds);
    const drawSoon = throttle(() => work?.isRunning && draw(), REDRAW_MS);
    work?.on("progress", () => {
      showProgress();
      drawSoon();
    });
    work?.on("end", async () => {
      await playback.askAgain();
      draw();
    });
    draw();
  }

  function forget() {
    const ended = work;
    work = undefined;
    ended?.dispose();
  }

  function isCurrent() {
    return survey()?.read((odds, session) => odds.is_of(session));
  }

  function openRun(seed: number, tick = survey()?.question.ticks ?? 0) {
    playback.pause();
    void playground.revise(() => {
      survey()?.read((odds, session) => odds.open(session, seed));
      return tick;
    });
  }

  async function openSeed(seed: number, tick: number) {
    const wasCurrent = knownText === playback.text;
    playback.pause();
    await playground.revise((session) => {
      session.reseed(String(seed));
      return tick;
    });
    if (wasCurrent) knownText = playback.text;
    draw();
  }

  function showProgress() {
    progress.hidden = !work?.isRunning;
    if (!work) return;
    bar.value = work.done / work.seeds;
    setText(count, `${formatCount(work.done)} of ${counted(work.seeds, "seed")}`);
  }

  function draw() {
    isStale = !isOpen;
    if (!isOpen) return;
    showProgress();
    const [own, current] = [survey(), isCurrent() !== false];
    const report = own?.read((odds) => odds.report());
    fill(outcomes, report && own?.done !== 0 && report.claims.length > 0 && outcomeList(report));
    results.show(own && report?.runs ? { survey: own, report, isCurrent: current } : undefined);
    void found.show(work instanceof Search && !work.isRunning && !work.failure ? work : undefined);
    swept.show(work instanceof Sweep ? work : undefined);
    resultsSection.hidden = !work?.done;
    const failure = work?.failure && asSentence(work.failure);
    fill(
      notes,
      failure && h("p", { class: "error" }, failure),
      work?.wasCancelled && !failure && warning(`Cancelled after ${counted(work.done, "seed")}.`),
      ...(own && report && !own.isRunning ? remarks(own, report, current) : []),
      ...(work && !(work instanceof Survey) && work.done > 0 ? cautions(work) : []),
    );
  }

  function cautions({ stopped }: Search | Sweep) {
    const runs = counted(stopped, "run");
    return [
      knownText !== playback.text && warning(CHANGED),
      stopped > 0 && warning(`${runs} stopped early. In those, no later claim counts as holding.`),
    ];
  }

  function remarks(own: Survey, report: OddsReport, current: boolean) {
    const fixed = own.read((odds) => odds.fixed()) ?? [];
    const [stop] = report.stopped.first;
    return [
      !current && warning(CHANGED),
      report.changed_rules && warning(`Not the game's rules: ${report.changed_rules.join("; ")}.`),
      ...fixed.map((name) =>
        warning(`The game rolls its ${name} as play starts, but this scene sets it for every run.`),
      ),
      stop &&
        warning(
          `Left out: ${counted(report.stopped.runs, "run")} that stopped, such as `,
          textButton(own.describe(stop.seed), () => openRun(stop.seed, stop.tick)),
          ` in tick ${formatCount(stop.tick)}: ${stop.cause}`,
        ),
    ];
  }

  playback.on("edit", () => {
    isStale = true;
  });
  playback.on("open", forget);
  playback.on("answer", () => work && draw());

  const hint = h("p", { class: "hint" }, "How does the scene end, over many seeds?");
  const controls = h("section", {}, h("h2", {}, "Odds"), hint, form.element, progress, notes);
  return {
    element: h("div", {}, controls, resultsSection),
    update() {
      form.update();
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

function warning(...content: Child[]) {
  return h("p", { class: "odds-warning" }, ...content);
}
