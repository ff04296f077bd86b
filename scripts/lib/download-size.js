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
/** What a heavy scene, or a failed claim, takes beside the whole build. */
const WORKER_CHUNKS = ["tickscope-away-", "tickscope-worker-"];
/** Only the whole build words a mistake. */
const ERROR_BOX = "tickscope-error-box-";
const WINDOWS = "tickscope-windows-";
const WITHOUT_WINDOWS = ["sandbox", "spelunky"];

/**
 * Gzipped bytes, unless the build is not there: of its wasm, of the scripts that every page fetches,
 * and of all those that some do.
 * @param {string} build
 */
export function downloadSize(build) {
  if (build === "module") {
    const scripts = gzipped(["wasm/tickscope.js", "tickscope.js"]);
    return { wasm: gzipped(["wasm/tickscope_bg.wasm"]), scripts, extras: 0 };
  }
  const wasm = embedded([`tickscope-${build}-`]);
  const usual = ["tickscope-embed.", ...(build === "whole" ? WHOLE_CHUNKS : [])];
  const never = [
    ...WORKER_CHUNKS,
    ...(build === "whole" ? [] : [...WHOLE_CHUNKS, ERROR_BOX]),
    ...(WITHOUT_WINDOWS.includes(build) ? [WINDOWS] : []),
  ];
  const others = embedded([...usual, ...never]);
  const extras = embedded([""]).filter((path) => path.endsWith(".js") && !others.includes(path));
  if (wasm.length === 0) return undefined;
  return { wasm: gzipped(wasm), scripts: gzipped(embedded(usual)), extras: gzipped(extras) };
}

export function workerSize() {
  return gzipped(embedded(WORKER_CHUNKS));
}

/** @param {string[]} starts of files' names */
function embedded(starts) {
  const names = readdirSync(join(root, "pkg/embed"));
  const found = names.filter((name) => starts.some((start) => name.startsWith(start)));
  return found.map((name) => `embed/${name}`);
}

/** @param {string[]} paths below pkg/ */
function gzipped(paths) {
  const files = paths.map((path) => readFileSync(join(root, "pkg", path)));
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
}
