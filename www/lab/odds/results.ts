// A survey's figures and charts, for one element or counter at a time.

import { fill, formatCount, h } from "../../core/dom.ts";
import type { Game, OddsFigures, OddsReport, Summary } from "../../core/types.ts";
import type { Playground } from "../../playground/playground.ts";
import { counted, groupedSelect, textButton } from "../parts.ts";
import { histogram, overTime } from "./charts.ts";
import { heatView } from "./heat.ts";
import { formatMean } from "./numbers.ts";
import type { Survey } from "./survey.ts";

/** What varies most among this many runs is shown first. */
const RUNS_TO_CHOOSE_BY = 20;

/** An element's count, or one of the player's counters. */
interface Measure {
  key: string;
  table: keyof OddsFigures;
  name: string;
  label: string;
  /** An element's. */
  id?: number;
  summary: Summary;
}

export function resultsView(playground: Playground, openSeed: (seed: number) => void) {
  const { playback, selection } = playground;
  const picker = groupedSelect("Show", () => {
    chosen = picker.select.value;
    draw();
  });
  const headline = h("div", { class: "headline" });
  const heat = heatView(playground);
  const [ends, course] = [h("figure", { class: "chart" }), h("figure", { class: "chart" })];
  const table = h("table", { class: "means" });
  const element = h(
    "div",
    {},
    picker.element,
    headline,
    heat.element,
    ends,
    course,
    h("details", { class: "all-means" }, h("summary", {}, "All means"), table),
  );
  let chosen: string | undefined;
  let shown: { survey: Survey; report: OddsReport; isCurrent: boolean } | undefined;

  function draw() {
    const measures = shown ? measuresOf(playback.game, shown.report) : [];
    const measure = measures.find(({ key }) => key === chosen) ?? mostTelling(measures);
    element.hidden = !measure;
    if (!shown || !measure) return heat.show(undefined);
    const { survey, report, isCurrent } = shown;
    const { key, label, id, summary } = measure;
    if (!survey.isRunning || report.runs >= RUNS_TO_CHOOSE_BY) chosen = key;
    const among = (wanted: Measure["table"]) =>
      measures
        .filter((one) => one.table === wanted)
        .map(({ key, label }) => ({ name: key, label }));
    picker.offer({ Counts: among("counts"), Counters: among("player") });
    picker.select.value = key;

    fill(headline, ...describe(summary, report));
    const hasHeat = id !== undefined && isCurrent;
    heat.show(hasHeat ? survey.read((odds) => odds.heat_map(id)) : undefined, label);
    const isAtEnd = (playback.seeking?.target ?? playback.state.tick) === report.ticks;
    const seeds = {
      current: isCurrent && isAtEnd ? playback.info.seed : "",
      describe: (seed: number) => survey.describe(seed),
      open: reveal,
    };
    fill(
      ends,
      h("figcaption", {}, `${label} at tick ${formatCount(report.ticks)}`),
      ...histogram(summary.histogram ?? [], report.runs, seeds),
    );
    fill(course, h("figcaption", {}, `${label}, tick by tick`), ...overTime(momentsOf(measure)));
    fill(table, ...tableParts(measures));
  }

  /** The heat map would hide the run. */
  function reveal(seed: number) {
    const hadFocus = ends.contains(document.activeElement);
    heat.turn(false);
    openSeed(seed);
    if (hadFocus) ends.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }

  function momentsOf({ table, name }: Measure) {
    const samples = shown?.survey.read((odds) => odds.over_time(name)) ?? [];
    return samples.flatMap(({ tick, [table]: { [name]: summary } }) =>
      summary ? { tick, summary } : [],
    );
  }

  /** The selected thing's element, or else what varies most between runs, or else within them. */
  function mostTelling(measures: Measure[]) {
    const counts = measures.filter(({ table }) => table === "counts");
    const selected = selection.inspect()?.thing.element;
    const spread = ({ name, summary }: Measure) => (name === playback.game.empty ? -1 : summary.sd);
    const swing = (measure: Measure) => {
      const means = momentsOf(measure).map(({ summary }) => summary.mean);
      return Math.max(...means) - Math.min(...means);
    };
    const better = (one: Measure, other: Measure) =>
      (spread(other) - spread(one) || swing(other) - swing(one)) > 0 ? other : one;
    const own = counts.find(({ name }) => name === selected && name !== playback.game.empty);
    return own ?? (counts.length > 0 ? counts.reduce(better) : undefined);
  }

  function tableParts(measures: Measure[]) {
    const row = ({ key, label, summary }: Measure) => {
      const { mean, margin } = formatMean(summary);
      const choose = () => {
        chosen = key;
        draw();
        picker.select.focus();
      };
      const name = h("th", { scope: "row" }, textButton(label, choose));
      return h("tr", {}, name, h("td", {}, mean), h("td", {}, margin));
    };
    const headings = ["Of", "Mean", "95% interval"].map((text) => h("th", { scope: "col" }, text));
    return [h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...measures.map(row))];
  }

  return {
    element,
    /** Only a current survey, whose scene is still the playground's, is drawn over the board. */
    show(results: typeof shown) {
      shown = results;
      draw();
    },
  };
}

function measuresOf({ elements, counters }: Game, report: OddsReport): Measure[] {
  const from = (table: Measure["table"], known: { name: string; label: string; id?: number }[]) =>
    known.flatMap(({ name, label, id }) => {
      const summary = report[table][name];
      return summary ? { key: `${table} ${name}`, table, name, label, id, summary } : [];
    });
  return [...from("counts", elements), ...from("player", counters)];
}

function describe(summary: Summary, { runs }: OddsReport) {
  const { mean, margin, interval } = formatMean(summary);
  const detail = interval
    ? `The mean of ${counted(runs, "run")}, with 95% confidence from ${interval}.`
    : `In ${runs === 1 ? "the one run" : `each of ${counted(runs, "run")}`}.`;
  return [h("p", {}, h("b", {}, mean), ` ${margin}`), h("p", { class: "hint" }, detail)];
}
