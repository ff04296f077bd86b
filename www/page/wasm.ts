import address from "#wasm/tickscope_bg.wasm?url";
import type { Game } from "../core/types.ts";
import { guard, loadWasm, Session } from "../core/wasm.ts";

/** Loads the site's wasm, which has every feature, into this page or worker. */
export function loadSiteWasm() {
  return loadWasm(address);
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
