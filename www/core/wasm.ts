// The one wasm instance of a page or a worker, and its replacement after a trap.

import instantiate, { __wbg_reset_state, type InitInput, Session } from "#wasm/tickscope.js";

export { Session };

/** The wasm failed in a way that no input should cause. A new instance has taken its place. */
export class Trap extends Error {
  constructor(cause: unknown) {
    super("Tickscope hit a fault of its own and started again. The scene is intact.", { cause });
  }
}

const restartListeners = new Set<(trap: Trap) => void>();
let loading: Promise<unknown> | undefined;

/** Loads the wasm, once. Everything else here needs that to have finished. */
export async function loadWasm(source: InitInput): Promise<void> {
  loading ??= instantiate({ module_or_path: source });
  try {
    await loading;
  } catch (error) {
    // A failed download may be tried again.
    loading = undefined;
    throw error;
  }
}

/** Every call into the wasm belongs in here: after a trap, its memory cannot be trusted. */
export function guard<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!isTrap(error)) throw error;
    __wbg_reset_state();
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
