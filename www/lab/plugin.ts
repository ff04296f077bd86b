// The tools that show why, and how often. docs/lab.md describes them.

import "./lab.css";
import { ChartColumn, Columns2, History, ListChecks } from "lucide";
import type { Plugin } from "../playground/playground.ts";
import { claimsView } from "./claims.ts";
import { compareView } from "./compare.ts";
import { Comparison } from "./comparison.ts";
import { historyView } from "./history.ts";
import { Marks } from "./marks.ts";
import { oddsView } from "./odds/view.ts";
import { rulesView } from "./rules.ts";
import { runUntilView } from "./run-until.ts";
import { tickLogView } from "./tick-log.ts";
import { oneOf, stacked } from "./views.ts";

const plugin: Plugin = (playground) => {
  const { panel } = playground;
  const marks = new Marks(playground);
  const comparison = new Comparison(playground);
  const { examined } = comparison;
  panel.add({
    id: "why",
    label: "Why",
    icon: History,
    order: 60,
    usesSelection: true,
    create: () =>
      oneOf("Explain", {
        History: examined.above(historyView(playground, examined)),
        "This tick": examined.above(tickLogView(playground, examined)),
        "Run until": stacked(runUntilView(playground), marks.view()),
      }),
  });
  panel.add({
    id: "what-if",
    label: "What if",
    icon: Columns2,
    order: 70,
    create: () => stacked(compareView(playground, comparison), rulesView(playground)),
  });
  panel.add({
    id: "odds",
    label: "Odds",
    icon: ChartColumn,
    order: 80,
    usesSelection: true,
    create: () => oddsView(playground),
  });
  panel.add({
    id: "claims",
    label: "Claims",
    icon: ListChecks,
    order: 90,
    usesSelection: true,
    create: () => claimsView(playground),
  });
};

export default plugin;
