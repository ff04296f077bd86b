// tickscope-embed.js: a module, with its chunks and the builds of the wasm in files beside it.

import builds from "virtual:game-builds";
import wasm from "#wasm/tickscope_bg.wasm?url&no-inline";
import { loadGame } from "../core/instances.ts";
import { download } from "./download.ts";
import type { Release } from "./element.ts";
import { install } from "./install.ts";
import worker from "./worker.ts?worker&url";

/** The way from the script to the playground, and this release's name. The build fills them in. */
declare const PLAYGROUND: string;
declare const RELEASE: string;

const script = import.meta.url;

const games = [...builds].map(([game, { bindings, address, lacks }]) => {
  return [game, { load: () => loadGame(game, bindings, download(address)), lacks }] as const;
});

let renewal: Promise<Release | undefined> | undefined;

/** A cached script may name files that are gone. Then the server's own takes over. */
async function renew() {
  const address = new URL(script);
  address.searchParams.set("fresh", String(Date.now()));
  const { default: release } = await import(/* @vite-ignore */ address.href);
  // For the next visit.
  if (release) await fetch(script, { cache: "reload" });
  return release;
}

function newer() {
  renewal ??= renew().catch(() => undefined);
  return renewal;
}

function start() {
  const playground: [string, string] = [PLAYGROUND, script];
  return install({ playground, wasm: () => download(wasm), worker, games: new Map(games) }, newer);
}

/** Nothing, if this release is on the page already: the build has it leave a global of its name. */
export default RELEASE in globalThis ? undefined : start();
