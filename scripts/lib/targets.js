// What the build writes into pkg/.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServiceWorker } from "../site/offline.js";
import { buildEmbed, buildSiteEmbed } from "./embed.js";
import { buildMediaWiki } from "./mediawiki.js";
import { ensurePackages } from "./setup.js";
import { Failure, root, say } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** @typedef {import("./wasm.js").WasmOptions} WasmOptions */

/** The options of every script that builds, for `parseArgs`. */
export const BUILD_OPTIONS = /** @type {const} */ ({
  quick: { type: "boolean" },
  "skip-rust": { type: "boolean" },
  "wasm-from": { type: "string" },
});

/**
 * Each target by its name on the command line, in the order that they are built.
 * @type {Record<string, (options: WasmOptions) => Promise<void>>}
 */
const TARGETS = {
  module: buildModule,
  embed: buildEmbed,
  site: buildSite,
  mediawiki: buildMediaWiki,
};

/**
 * Sets up, then builds the named targets, or all if none is named.
 * @param {string[]} names
 * @param {WasmOptions} options
 */
export async function build(names, options) {
  const known = Object.keys(TARGETS);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`no target is named "${unknown}"; there are ${known.join(", ")}`);
  // The quick wasm needs no package, so a first start does both at once.
  await Promise.all([ensurePackages(), options.quick && buildWasm("full", options)]);
  for (const [name, buildTarget] of Object.entries(TARGETS)) {
    if (names.length === 0 || names.includes(name)) await buildTarget(options);
  }
}

/** @param {WasmOptions} options */
async function buildModule(options) {
  const wasm = await buildWasm("module", options);
  say("writing pkg/tickscope.js");
  rmSync(join(root, "pkg/wasm"), { recursive: true, force: true });
  for (const file of ["tickscope.js", "tickscope.d.ts", "tickscope_bg.wasm"]) {
    cpSync(join(wasm, file), join(root, "pkg/wasm", file));
  }
  cpSync(join(root, "www/module"), join(root, "pkg"), { recursive: true });
}

/** @param {WasmOptions} options */
async function buildSite(options) {
  await buildWasm("full", options);
  say("writing pkg/site/");
  const vite = await import("vite");
  await vite.build({ configFile: join(root, "vite.config.js") });
  await buildSiteEmbed(options);
  writeLicences();
  await buildServiceWorker(join(root, "pkg/site"));
}

/** The icons and the typefaces ask that their licences go with them. */
function writeLicences() {
  const fonts = readdirSync(join(root, "node_modules/@fontsource-variable"));
  const bundled = ["lucide", ...fonts.map((font) => `@fontsource-variable/${font}`)];
  const notices = bundled.map(
    (name) => `${name}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8")}`,
  );
  writeFileSync(join(root, "pkg/site/licences.txt"), notices.join("\n\n"));
}
