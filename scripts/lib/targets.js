// What the build writes into pkg/.

import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServiceWorker } from "../site/offline.js";
import { COMMAND } from "./builds.js";
import { buildEmbed, buildSiteEmbed } from "./embed.js";
import { buildMediaWiki } from "./mediawiki.js";
import { ensurePackages } from "./setup.js";
import { Failure, root, runPackage, say } from "./shell.js";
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
  [COMMAND]: buildCommand,
};

export const ALL_TARGETS = Object.keys(TARGETS);

/**
 * Sets up, then builds the named targets, or all if none is named. In a hurry that leaves out the
 * command, for which no other wasm can stand in.
 * @param {string[]} names
 * @param {WasmOptions} options
 */
export async function build(names, options) {
  const known = ALL_TARGETS;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`no target is named "${unknown}"; there are ${known.join(", ")}`);
  // The quick wasm needs no package, so a first start does both at once.
  await Promise.all([ensurePackages(), options.quick && buildWasm("full", options)]);
  const isHurried = options.quick || options["skip-rust"] || options["wasm-from"];
  const usual = known.filter((name) => !(isHurried && name === COMMAND));
  for (const [name, buildTarget] of Object.entries(TARGETS)) {
    if ((names.length > 0 ? names : usual).includes(name)) await buildTarget(options);
  }
}

/** @param {WasmOptions} options */
async function buildModule(options) {
  const wasm = await buildWasm("module", options);
  say("writing pkg/tickscope.js");
  copyWasm(wasm, "pkg/wasm", ["tickscope.d.ts"]);
  runPackage("tsc", ["--project", "www/module"]);
}

/** @param {WasmOptions} options */
async function buildCommand(options) {
  const wasm = await buildWasm(COMMAND, options);
  say("writing pkg/command/");
  copyWasm(wasm, "pkg/command/wasm", []);
  runPackage("tsc", ["--project", "www/command"]);
  chmodSync(join(root, "pkg/command/tickscope.js"), 0o755);
}

/**
 * @param {string} wasm the folder of a build
 * @param {string} folder
 * @param {string[]} others the files that go with the wasm and its bindings
 */
function copyWasm(wasm, folder, others) {
  rmSync(join(root, folder), { recursive: true, force: true });
  for (const file of ["tickscope.js", "tickscope_bg.wasm", ...others]) {
    cpSync(join(wasm, file), join(root, folder, file));
  }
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
