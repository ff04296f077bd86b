// The wasm instances of a page or a worker, and their replacement after a trap.
// It names no build, so that an embed's script need not hold the whole one's bindings.

import type instantiate from "#wasm/tickscope.js";
import type { InitInput, Session } from "#wasm/tickscope.js";

/** The wasm failed in a way that no input should cause. A new instance has taken its place. */
export class Trap extends Error {
  constructor(cause: unknown) {
    super("Tickscope hit a fault of its own and started again. The scene is intact.", { cause });
  }
}

/** The JavaScript side of one build, which holds its one instance. */
export interface Bindings {
  instantiate: typeof instantiate;
  reset: () => void;
  Session: typeof Session;
}

export const WHOLE = "";
/** By the name of the one game that each runs, or else as `WHOLE`. */
const instances = new Map<string, Bindings>();
const restartListeners = new Set<(trap: Trap) => void>();

/** Loads a build that runs one game's scenes. */
export async function loadGame(
  game: string,
  bindings: Bindings,
  source: InitInput | Promise<InitInput>,
) {
  await bindings.instantiate({ module_or_path: source });
  instances.set(game, bindings);
}

/** The word after `game` in a scene's text. */
export function gameOf(text: string) {
  return /^[^\S\r\n]*game\s+(\w+)/im.exec(text)?.[1]?.toLowerCase() ?? WHOLE;
}

/** The class of a loaded build that can run this scene. */
export function sessionFor(text: string): typeof Session {
  const bindings = instances.get(WHOLE) ?? instances.get(gameOf(text));
  if (!bindings) throw new Error("no wasm is loaded");
  return bindings.Session;
}

/** Every call into the wasm belongs in here: after a trap, its memory cannot be trusted. */
export function guard<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!isTrap(error)) throw error;
    for (const { reset } of instances.values()) reset();
    const trap = new Trap(error);
    for (const listener of [...restartListeners]) listener(trap);
    throw trap;
  }
}

/** Objects of the old instance are dead when `listener` is called. Returns its remover. */
export function onRestart(listener: (trap: Trap) => void) {
  restartListeners.add(listener);
  return () => void restartListeners.delete(listener);
}

function isTrap(error: unknown) {
  // A stack overflow is a RangeError, or in Firefox an InternalError.
  const isOverflow =
    error instanceof Error && error.name !== "Error" && /call stack|recursion/.test(error.message);
  return error instanceof WebAssembly.RuntimeError || isOverflow;
}

/** What to tell the reader of anything thrown. */
export function messageOf(error: unknown) {
  return error instanceof Error ? error.message : String(error);
}
