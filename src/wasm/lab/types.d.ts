// What the tools in `src/lab/` give; their Rust types explain each part. This joins ../types.d.ts.

export interface Entry {
  tick: number;
  kind:
    | "change"
    | "move"
    | "refusal"
    | "routine"
    | "hurt"
    | "sound"
    | "message"
    | "start"
    | "keys"
    | "edit"
    | "setting";
  sentence: string;
  subject: Subject;
}

export interface Fold {
  repeats: number;
  routine: number;
  first_tick: number;
  entries: Entry[];
}

export interface Mark {
  tick: number;
  kind: "caption" | "edit" | "keys" | "event";
  text: string;
}

/** Elements are given by their ids. */
export type Condition = { appears: number } | { gone: number } | { changes: Subject } | "hurt";

export interface Ending {
  tick: number;
  /** Null if the run stopped first. */
  sentence: string | null;
}

export interface Differences {
  cells: number;
  fields: number;
  things: number;
  counters: [name: string, one: Reading, other: Reading][];
  messages: [one: string, other: string] | null;
  stop: boolean;
}

export interface FirstDifference {
  any: number | null;
  plain: number | null;
  compared: number;
}

export interface Verdict {
  tick: number;
  expected: string;
  actual: string;
  met: boolean;
}

export interface Bar {
  from: number;
  to: number;
  runs: number;
  seed: number | null;
}

export interface Summary {
  mean: number;
  ci95: [low: number, high: number] | null;
  sd: number;
  min: number;
  p5: number;
  median: number;
  p95: number;
  max: number;
  histogram?: Bar[];
}

export interface OddsFigures {
  counts: Record<string, Summary>;
  player: Record<string, Summary>;
}

export interface OddsSample extends OddsFigures {
  tick: number;
}

export interface OddsReport extends OddsFigures {
  ticks: number;
  runs: number;
  stopped: { runs: number; first: { seed: number; tick: number; cause: string }[] };
}

export interface HeatMap {
  area: Rect;
  rows: number[][];
}
