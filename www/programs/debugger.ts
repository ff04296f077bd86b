// Below a program in the inspector: stepping, and the counters that it works with.

import { ArrowDownToDot, RedoDot } from "lucide";
import { button, fill, formatCount, h, relabel, setText } from "../core/dom.ts";
import type { Runner } from "../core/types.ts";
import { changeDetector } from "../lab/parts.ts";
import type { Playground } from "../playground/playground.ts";

const FIRST_COUNTERS = 8;
const MOST_COUNTERS = 500;
const LONGEST_TEXT = 200;

export function stepControls({ stepping }: Playground) {
  let runner: Runner | undefined;
  let caretLine = 1;
  const step = button("Run a command", runOne, { icon: RedoDot });
  const toLine = button("Run to line 1", runToCaret, { icon: ArrowDownToDot });
  const cancel = button("Cancel", () => stepping.cancel());
  step.title = "Step through this program, a command at a time";
  toLine.title = "Run until the line that has the caret is next";

  function runOne() {
    if (runner) stepping.run({ step: runner.number }, "It runs no line");
  }

  function runToCaret() {
    const goal = runner && { line: { runner: runner.number, line: caretLine - 1 } };
    if (goal) stepping.run(goal, `It does not come to line ${caretLine}`);
  }

  return {
    buttons: [step, toLine, cancel],
    /** From 1. */
    setCaretLine(line: number) {
      if (line !== caretLine) relabel(toLine, `Run to line ${line}`, ArrowDownToDot);
      caretLine = line;
    },
    show(selected: Runner | undefined) {
      runner = selected;
      step.hidden = toLine.hidden = !runner;
      cancel.hidden = !runner || !stepping.isSearching;
    },
    /** Where the program is, as a sentence. */
    position() {
      if (!runner) return "";
      const next = runner.line === null ? "It has stopped." : `Line ${runner.line + 1} runs next.`;
      const { within } = stepping;
      return within === undefined ? next : `Within tick ${formatCount(within)}. ${next}`;
    },
  };
}

export function counterTable({ playback, panel }: Playground) {
  const list = h("dl", { class: "facts", "aria-label": "Counters" });
  const rest = h("p", { class: "hint" });
  const more = button("More counters", () => {
    limit = MOST_COUNTERS;
    panel.refresh();
  });
  const element = h(
    "section",
    { class: "program-counters" },
    h("h2", {}, "Counters"),
    list,
    rest,
    more,
  );
  const hasChanged = changeDetector();
  let limit = FIRST_COUNTERS;
  playback.on("open", () => {
    limit = FIRST_COUNTERS;
  });

  function show(runner: Runner | undefined) {
    const counters =
      runner && playback.tryRead((session) => session.program_counters(runner.number, limit + 1));
    element.hidden = !counters?.length;
    if (!counters || !hasChanged(counters, limit)) return;
    const rows = counters.slice(0, limit).map(([name, value]) => {
      const text = String(value);
      const shown = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
      return [h("dt", {}, name), h("dd", {}, shown || "none")];
    });
    fill(list, ...rows.flat());
    const isCut = counters.length > limit;
    more.hidden = !isCut || limit === MOST_COUNTERS;
    setText(rest, isCut && more.hidden ? `These are the first ${limit}.` : "");
  }
  return { element, show };
}
