/** What `tickscope run --json` prints. */
export interface Observation {
  tick: number;
  hash: string;
  /** Of the elements that are present. */
  counts: Record<string, number>;
  player: Record<string, Reading> | null;
  message: string;
  /** Why the run cannot go on, where the original would hang or crash. */
  stopped?: string;
}

/** Text that is an element's name can be shown with that element's icon. */
export type Reading = number | boolean | string;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** A game's catalogue. `src/ruleset/catalogue.rs` explains each part. */
export interface Game {
  name: string;
  label: string;
  ticks_per_second: number;
  cell: Size;
  default_size: Size;
  max_size: Size;
  next_board: string | null;
  empty: string;
  player: string;
  elements: GameElement[];
  common_fields: Field[];
  settings: Setting[];
  counters: Counter[];
  /** A colour is written `NAME`, or `NAME-on-NAME` with a background. */
  colors: string[];
  keys: Key[];
  sounds: string[];
}

export interface GameElement {
  id: number;
  name: string;
  label: string;
  group: string;
  aliases: string[];
  fields: Field[];
  loose: boolean;
}

export interface Field {
  name: string;
  label: string;
  kind: Kind;
}

export type Kind =
  | { type: "switch" | "color" | "glyph" | "element" | "text" | "script" }
  | { type: "whole" | "real"; of: [number, number] }
  | { type: "choice"; of: string[] };

export interface Setting {
  field: Field;
  group: "featured" | "board" | "world" | "player" | "rule" | "drawing" | "hidden";
}

export interface Counter {
  name: string;
  label: string;
  shown: "always" | "when-set" | "never";
}

export interface Key {
  name: string;
  label: string;
  codes: string[];
}

export interface Unpacked {
  text: string;
  tick: number;
  hash: string;
}

export interface SceneInfo {
  game: string;
  title: string;
  seed: string;
  toggles: string[];
  notes: { tick: number; text: string }[];
  autoplay: boolean;
  loop_tick: number | null;
  /** The last tick that any line mentions. */
  last_tick: number;
  /** In cells. */
  show: Rect | null;
  /** What the scene holds that is not simulated. */
  notices: string[];
}

export interface RunState {
  tick: number;
  /** The latest tick that this future has been played to. */
  furthest: number;
  /** In cells. */
  size: Size;
  /** In pixels: the scene's `show` line, or else what the game would show. */
  camera: Rect;
  board: number;
  message: string;
  caption: string;
  /** Null without a player. */
  counters: Record<string, Reading> | null;
  /** Those held during this tick, as in an `input` line. */
  keys: string;
  /** Those played during this tick. */
  sounds: number[];
  stopped: string | null;
}

export interface SettingState {
  name: string;
  value: string;
  /** For a rule's number, the game's own value. */
  original: string | null;
}

export interface GameWindow {
  title: string;
  lines: { text: string; centred: boolean; answer: number | null }[];
}

export type Subject = { cell: Point } | { thing: number } | "world";

export interface ThingWords {
  element: string;
  fields: Record<string, string>;
  /** The element and its fields, as in a `legend` line. */
  text: string;
}

export interface Inspected {
  thing: ThingWords;
  /** In pixels. */
  bounds: Rect;
  facts: [label: string, text: string][];
  /** Null for what cannot run one. */
  script: string | null;
  /** The line that runs next, from 0. */
  script_line: number | null;
}
