/// <reference lib="esnext.disposable" preserve="true" />

// The npm module, which docs/javascript.md describes. The build compiles it into pkg/, beside
// the wasm's bindings. It is one file, so that a page without a bundler waits for no other.

import type {
  Field,
  FieldWord,
  Observation,
  Rect,
  SettingGroup,
  Size,
  TickEvent,
  Verdict,
} from "./wasm/tickscope.js";
import instantiate, { Run } from "./wasm/tickscope.js";

export type { Observation, Size, TickEvent, Verdict };

/** Where the wasm is, or the wasm itself. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** A switch is a boolean, and a number or a glyph is a number. All else is as a scene writes it. */
export type Value = string | number | boolean;

export interface FieldInfo {
  name: string;
  label: string;
  type: Field["kind"]["type"];
  /** Of a `whole` or a `real`. */
  min?: number;
  max?: number;
  /** Of a `choice`. */
  choices?: string[];
}

export interface ElementInfo {
  name: string;
  label: string;
  fields: FieldInfo[];
}

export interface SettingInfo extends FieldInfo {
  group: Exclude<SettingGroup, "hidden">;
  value: Value;
}

export interface Cell {
  element: string;
  [field: string]: Value;
}

/** In cells, which are fractional where the game's camera moves by pixels. */
export interface View extends Rect {
  overview: boolean;
}

/** What `draw` needs of a 2D context, be it of a page's canvas, an offscreen one or a library's. */
export interface Context<Image extends { data: Uint8ClampedArray }> {
  canvas: Size;
  createImageData(width: number, height: number): Image;
  putImageData(image: NoInfer<Image>, x: number, y: number): void;
}

let loading: Promise<{ memory: WebAssembly.Memory }> | undefined;
let memory: WebAssembly.Memory | undefined;

/**
 * Loads the wasm, once; await this before making a `Simulation`. With no argument it finds the
 * package's own file, in Node, in a browser and under a bundler.
 */
export default function init(source?: WasmSource): Promise<{ memory: WebAssembly.Memory }> {
  loading ??= load(source ?? new URL("./wasm/tickscope_bg.wasm", import.meta.url));
  // A failed download may be tried again.
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

async function load(source: WasmSource) {
  // Node's fetch reads no files. An import of node:fs would upset browser bundlers.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  const isFile = files && source instanceof URL && source.protocol === "file:";
  try {
    ({ memory } = await instantiate({
      module_or_path: isFile ? await files.readFile(source) : source,
    }));
    return { memory };
  } catch (cause) {
    const address = source instanceof URL || typeof source === "string" ? ` from ${source}` : "";
    throw new Error(`init() could not load Tickscope's wasm${address}`, { cause });
  }
}

/** The key of a simulation's part in the wasm. A `#` field would fail behind a framework's proxy. */
const RUN = Symbol("run");

/** A running scene. Wrong input throws an `Error` with a `cause`, and changes nothing. */
export class Simulation {
  private [RUN]: Run | undefined;

  /** Starts a scene at tick 0. The error for wrong text has its `line` and `column`. */
  constructor(scene: string);
  constructor(scene: string | Run) {
    loadedMemory();
    this[RUN] = scene instanceof Run ? scene : new Run(text("the scene", scene));
  }

  /** Runs a link's scene to its tick. A `?scene=NAME` link also needs that gallery scene's text. */
  static from_link(link: string | URL, gallery_text?: string): Simulation {
    loadedMemory();
    const gallery = gallery_text === undefined ? undefined : text("the scene", gallery_text);
    const run = Run.from_link(address("the link", link), gallery);
    return Reflect.construct(Simulation, [run]);
  }

  /** Runs ticks. A run that has stopped stays as it is, and `observe()` says why. */
  tick(count = 1): void {
    runOf(this).tick(whole("the number of ticks", count, 0, tickLimit()));
  }

  /** Goes back or on to a tick. What was played and edited there happens again. */
  seek(tick: number): void {
    runOf(this).seek(whole("the tick", tick, 0, tickLimit()));
  }

  /** Puts a thing, written as after the character in a `legend` line: `"fire stage 2"`. */
  set_cell(x: number, y: number, thing: string): void {
    runOf(this).set_cell(whole("x", x), whole("y", y), text("the thing", thing));
  }

  /** Changes a setting from now on. */
  set_setting(name: string, value: Value): void {
    const run = runOf(this);
    const isNumber = typeof value === "boolean" || Number.isFinite(value);
    if (!isNumber && typeof value !== "string") {
      throw wrong("the value", "a string, a number or a boolean", value);
    }
    const word = isNumber ? Run.write_number(Number(value)) : String(value);
    run.set_setting(text("the name", name), word);
  }

  /** Holds keys such as `"right space"` from the next tick on, in place of any later play. */
  set_keys(keys: string): void {
    runOf(this).set_keys(text("the keys", keys));
  }

  /** Answers a window of the last tick, which then runs again, or else one of the next. */
  choose(answer: number): void {
    runOf(this).choose(whole("the answer", answer, 0, HIGHEST_ANSWER));
  }

  /** As `choose`, for a window that has `takes_text`. */
  reply(typed: string): void {
    runOf(this).reply(text("the reply", typed));
  }

  /** How many ticks have run. Unlike `observe()`, it does not read the board. */
  now(): number {
    return runOf(this).now();
  }

  /** The tick, the hash, the counts and the player, as `tickscope run --json` prints them. */
  observe(): Observation {
    return runOf(this).observe();
  }

  /** What is on top in a cell, with its fields. */
  cell(x: number, y: number): Cell {
    const { name: element, fields } = runOf(this).cell(whole("x", x), whole("y", y));
    const values = Object.fromEntries(fields.map((it) => [it.field.name, valueIn(it)]));
    return Object.assign({ element }, values, { element });
  }

  /** What the last tick did. */
  events(): TickEvent[] {
    return runOf(this).events();
  }

  /** A verdict on each `expect` line, from a run of its own with the edits and play so far. */
  claims(): Verdict[] {
    return runOf(this).claims();
  }

  /** What the scene holds that is not simulated, and whether a link's outcome has changed. */
  notices(): string[] {
    return runOf(this).notices();
  }

  /** The game's elements, and those that the scene adds. */
  elements(): ElementInfo[] {
    return runOf(this)
      .elements()
      .map((element) => ({ ...element, fields: element.fields.map(describe) }));
  }

  /** The game's settings and the scene's options, as they are at this tick. */
  settings(): SettingInfo[] {
    return runOf(this)
      .settings()
      .map((it) => ({ ...describe(it), group: it.group, value: valueIn(it) }) as SettingInfo);
  }

  /** How many ticks the game runs in a second. */
  tick_rate(): number {
    return runOf(this).measures().ticks_per_second;
  }

  /** Of the board in play, in cells. */
  board_size(): Size {
    return runOf(this).measures().board;
  }

  /** In pixels. */
  cell_size(): Size {
    return runOf(this).measures().cell;
  }

  /** The cells that the picture shows. */
  view(): View {
    const { view, cell, overview } = runOf(this).measures();
    const [across, down] = overview ? [1, 1] : [cell.width, cell.height];
    const { x, y, width, height } = view;
    return { x: x / across, y: y / down, width: width / across, height: height / down, overview };
  }

  /** Chooses the cells that the picture shows. An overview has one pixel a cell. */
  set_view(x: number, y: number, width: number, height: number, overview?: boolean | null): void {
    runOf(this).set_view(
      truncated("x", x),
      truncated("y", y),
      truncated("the width", width),
      truncated("the height", height),
      Boolean(overview),
    );
  }

  /** Draws this tick at a place on the canvas. Without one, the canvas takes the picture's size. */
  draw<Image extends { data: Uint8ClampedArray }>(
    context: Context<Image>,
    x?: number,
    y?: number,
  ): void {
    const { width, height } = runOf(this).measures().view;
    if (typeof context?.putImageData !== "function") {
      throw wrong("the context", 'a canvas\'s getContext("2d")', context);
    }
    const [left, top] = [truncated("x", x ?? 0), truncated("y", y ?? 0)];
    const { canvas } = context;
    if ((x ?? y) === undefined && (canvas.width !== width || canvas.height !== height)) {
      Object.assign(canvas, { width, height });
    }
    const image = context.createImageData(width, height);
    // Drawing may grow the memory, which replaces its buffer.
    const start = this.framebuffer_ptr();
    image.data.set(new Uint8Array(loadedMemory().buffer, start, image.data.length));
    context.putImageData(image, left, top);
  }

  /** Draws this tick, and gives the address of its RGBA bytes in the wasm's memory. */
  framebuffer_ptr(): number {
    return runOf(this).framebuffer_ptr();
  }

  /** In pixels. */
  framebuffer_width(): number {
    return runOf(this).measures().view.width;
  }

  /** In pixels. */
  framebuffer_height(): number {
    return runOf(this).measures().view.height;
  }

  /** Text that replays to this state. */
  to_scene(): string {
    return runOf(this).to_scene();
  }

  /** A link to this tick, on the playground at `base`. Without one, it starts at the `#`. */
  to_link(base: string | URL = ""): string {
    return runOf(this).to_link(address("the base", base));
  }

  /** Releases its memory now, and not when the garbage collector comes. */
  free(): void {
    this[RUN]?.free();
    this[RUN] = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

function loadedMemory() {
  if (memory) return memory;
  throw refusal("Tickscope's wasm is not loaded: await init() first");
}

let knownTickLimit: number | undefined;

/** Asking the wasm at each tick would take as long as a small board's tick does. */
function tickLimit() {
  knownTickLimit ??= Run.tick_limit();
  return knownTickLimit;
}

function runOf(simulation: Simulation) {
  const run = simulation[RUN];
  if (run) return run;
  throw refusal("this Simulation cannot be used after free(): make a new one");
}

function describe({ field: { name, label, kind } }: FieldWord): FieldInfo {
  const info = { name, label, type: kind.type };
  if (kind.type === "choice") return { ...info, choices: kind.of };
  return "of" in kind ? { ...info, min: kind.of[0], max: kind.of[1] } : info;
}

function valueIn({ field: { kind }, word }: FieldWord): Value {
  if (kind.type === "switch") return word === "on";
  return ["whole", "real", "glyph"].includes(kind.type) ? Number(word) : word;
}

// The bindings would trap on an argument that is no string, and turn any into some number.

const HIGHEST_ANSWER = 2 ** 16 - 1;
const HIGHEST_NUMBER = 2 ** 31 - 1;

function text(name: string, value: unknown) {
  if (typeof value === "string") return value;
  throw wrong(name, "a string", value);
}

function address(name: string, value: unknown) {
  return value instanceof URL ? value.href : text(name, value);
}

function whole(name: string, value: number, low = -HIGHEST_NUMBER, high = HIGHEST_NUMBER) {
  if (!Number.isInteger(value)) throw wrong(name, "a whole number", value);
  if (value < low || value > high) throw wrong(name, `from ${low} to ${high}`, value);
  return value;
}

function truncated(name: string, value: number) {
  if (typeof value !== "number" || Number.isNaN(value)) throw wrong(name, "a number", value);
  return Math.trunc(Math.max(-HIGHEST_NUMBER, Math.min(value, HIGHEST_NUMBER)));
}

function wrong(name: string, wanted: string, value: unknown) {
  const kind = Object(value) === value && (Object(value).constructor?.name ?? "Object");
  const given = typeof value === "string" ? JSON.stringify(value) : String(kind || value);
  return refusal(`${name} must be ${wanted}, not ${kind ? `this ${given}` : given}`);
}

function refusal(cause: string) {
  return new Error(cause, { cause });
}
