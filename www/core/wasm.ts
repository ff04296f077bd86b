// The build that runs any scene.

import instantiate, { __wbg_reset_state, type InitInput, Session } from "#wasm/tickscope.js";
import { loadGame, WHOLE } from "./instances.ts";

export { gameOf, guard, messageOf, onRestart, Trap } from "./instances.ts";
export { Session };

export function loadWasm(source: InitInput | Promise<InitInput>): Promise<void> {
  return loadGame(WHOLE, { instantiate, reset: __wbg_reset_state, Session }, source);
}
