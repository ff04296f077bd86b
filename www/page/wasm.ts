import address from "#wasm/tickscope_bg.wasm?url";
import type { Game } from "../core/types.ts";
import { guard, loadWasm, Session } from "../core/wasm.ts";

let loading: Promise<void> | undefined;

/** Loads the site's wasm, which has every feature, into this page or worker. */
export function loadSiteWasm() {
  loading ??= loadWasm(address).catch((error) => {
    // A failed download may be tried again.
    loading = undefined;
    throw error;
  });
  return loading;
}

let catalogues: readonly Game[] | undefined;

export function games(): readonly Game[] {
  catalogues ??= guard(() => Session.games()).map((game) => ({
    ...game,
    declarations: `game ${game.name}\n`,
  }));
  return catalogues;
}

export function gameNamed(name: string): Game {
  const game = games().find((candidate) => candidate.name === name);
  if (!game) throw new Error(`no game is named "${name}"`);
  return game;
}

/** Whether a scene would open. A heavy one is only read, and not built. */
export function isSound(text: string) {
  try {
    guard(() => Session.is_light(text) && new Session(text).free());
    return true;
  } catch {
    return false;
  }
}
