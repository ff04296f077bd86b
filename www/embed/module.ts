// tickscope-embed.js: a module, with the builds of the wasm in files beside it.

import builds from "virtual:game-builds";
import address from "#wasm/tickscope_bg.wasm?url&no-inline";
import { loadGame, loadWasm } from "../core/wasm.ts";
import { download } from "./download.ts";
import { install } from "./install.ts";

const games = [...builds].map(
  ([game, build]) => [game, () => loadGame(game, build.bindings, download(build.address))] as const,
);

install({
  script: import.meta.url,
  whole: () => loadWasm(download(address)),
  games: new Map(games),
});
