// What a reader downloads, and the most that it may be.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.js";

/** Gzipped bytes, by the build of the wasm that a page fetches. */
export const BUDGETS = {
  megazeux: 135_000,
  zzt: 135_000,
  sandbox: 135_000,
  spelunky: 200_000,
  whole: 450_000,
  module: 500_000,
};

/** The whole build's bindings, and what opens a link. */
const WHOLE_CHUNKS = ["tickscope-wasm-", "tickscope-reading-"];

/**
 * The gzipped bytes of a page's scripts and of its wasm, unless that is not built.
 * @param {string} build
 */
export function downloadSize(build) {
  const [wasm, ...scripts] =
    build === "module"
      ? ["wasm/tickscope_bg.wasm", "wasm/tickscope.js", "tickscope.js"]
      : [
          embedded(`tickscope-${build}-`),
          "embed/tickscope-embed.js",
          ...(build === "whole" ? WHOLE_CHUNKS.flatMap((chunk) => embedded(chunk) ?? []) : []),
        ];
  return wasm ? { wasm: gzipped([wasm]), scripts: gzipped(scripts) } : undefined;
}

/** The gzipped bytes of each script that only some pages fetch, by its name. */
export function extraSizes() {
  const names = readdirSync(join(root, "pkg/embed")).filter((name) => name.endsWith(".js"));
  const isUsual = (/** @type {string} */ name) =>
    ["tickscope-embed.", ...WHOLE_CHUNKS].some((start) => name.startsWith(start));
  const extras = names.filter((name) => !isUsual(name));
  return new Map(extras.map((name) => [name, gzipped([`embed/${name}`])]));
}

/** @param {string} start of a file's name */
function embedded(start) {
  const found = readdirSync(join(root, "pkg/embed")).find((name) => name.startsWith(start));
  return found && `embed/${found}`;
}

/** @param {string[]} paths below pkg/ */
function gzipped(paths) {
  const files = paths.map((path) => readFileSync(join(root, "pkg", path)));
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
}
