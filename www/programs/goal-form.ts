// What "Run until" asks for when it waits for a program's line, or for a counter's value.

import { fill, h, uniqueId } from "../core/dom.ts";
import type { Bound } from "../core/types.ts";
import { changeDetector } from "../lab/parts.ts";
import { labelled, selectControl } from "../player/fields.ts";
import type { Playground } from "../playground/playground.ts";
import { runnerAt } from "./runners.ts";

const MOST_NAMES = 500;
const LARGEST = 2 ** 31 - 1;
const BOUNDS = [
  { name: "Exactly", label: "Exactly" },
  { name: "AtLeast", label: "At least" },
  { name: "AtMost", label: "At most" },
];

export const PROGRAM_EVENTS = [
  { name: "line", label: "A program reaches a line" },
  { name: "counter", label: "A counter reaches a value" },
];

export function goalForm({ playback, selection, stepping }: Playground) {
  const number = (min: number, value: number) =>
    h("input", { type: "number", required: true, min, max: LARGEST, value });
  const names = h("datalist", { id: uniqueId() });
  const [program, line, value] = [h("select"), number(1, 1), number(-LARGEST - 1, 0)];
  const counter = h("input", { type: "text", required: true, list: names.id, spellcheck: "false" });
  let bound: Bound = "Exactly";
  const bounds = selectControl("Is", BOUNDS, (name) => {
    bound = name as Bound;
  });
  const forLine = h("div", {}, labelled("Program", program), labelled("Line", line));
  const counterFields = [labelled("Counter", counter), bounds.element, labelled("Value", value)];
  const forCounter = h("div", {}, ...counterFields, names);
  const [areOtherPrograms, areOtherNames] = [changeDetector(), changeDetector()];

  function show(event: string) {
    forLine.hidden = event !== "line";
    forCounter.hidden = event !== "counter";
    if (!forLine.hidden) offerPrograms();
    if (!forCounter.hidden) offerCounters();
  }

  function offerPrograms() {
    const runners = stepping.runners();
    const choices = runners.map(({ number, name }) => ({ number, name }));
    if (!areOtherPrograms(choices, selection.subject)) return;
    const chosen = String(runnerAt(runners, selection.subject)?.number ?? program.value);
    const option = ({ number, name }: (typeof choices)[number]) =>
      h("option", { value: number, selected: String(number) === chosen }, name);
    fill(program, ...choices.map(option));
  }

  function offerCounters() {
    const stored = playback.tryRead((session) => session.program_counters(undefined, MOST_NAMES));
    const all = [...(stored ?? []), ...Object.entries(playback.state.counters ?? {})];
    const known = new Set(all.filter(([, now]) => typeof now === "number").map(([name]) => name));
    if (areOtherNames(...known)) fill(names, ...[...known].map((value) => h("option", { value })));
  }

  /** Starts the search, or else says what it lacks. */
  function run(event: string): string | undefined {
    if (event === "line") {
      if (!program.value) return "No program is on this board.";
      if (!line.checkValidity()) return "Give a line, counted from 1.";
      const goal = { runner: Number(program.value), line: line.valueAsNumber - 1 };
      stepping.run({ line: goal }, `It does not come to line ${line.value}`);
    } else {
      const name = counter.value.trim();
      if (!name || !value.checkValidity()) return "Give a counter's name and a whole number.";
      const goal = { name, bound, value: value.valueAsNumber };
      stepping.run({ counter: goal }, `“${name}” does not come to that value`);
    }
    return undefined;
  }
  return { element: h("div", {}, forLine, forCounter), show, run };
}
