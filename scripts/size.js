// npm run size -- [BUILD]
// What a reader downloads, as a Markdown table; or the largest functions of one build's wasm.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BUDGETS, downloadSize, workerSize } from "./lib/download-size.js";
import { main } from "./lib/shell.js";
import { build } from "./lib/targets.js";
import { buildWasm, WASM_FEATURES, WASM_OPT, WITH_NAMES } from "./lib/wasm.js";

const FUNCTIONS_SHOWN = 60;

/** @param {number} bytes */
const kilobytes = (bytes) => (bytes / 1000).toFixed(1);

async function printDownloads() {
  await build(["module", "embed"], {});
  console.log("| Build | Wasm | Scripts | All | With every extra | At most |");
  console.log("| --- | ---: | ---: | ---: | ---: | ---: |");
  for (const [name, most] of Object.entries(BUDGETS)) {
    const { wasm = 0, scripts = 0, extras = 0 } = downloadSize(name) ?? {};
    const figures = [wasm, scripts, wasm + scripts, wasm + scripts + extras].map(kilobytes);
    console.log(`| ${name} | ${figures.join(" | ")} | ${most / 1000} |`);
  }
  console.log(`\nA worker's scripts: ${kilobytes(workerSize())}`);
}

/** @param {string} name */
async function printFunctions(name) {
  const wasm = join(await buildWasm(name, {}), WITH_NAMES);
  const options = [WASM_OPT, "--func-metrics", "--quiet", ...WASM_FEATURES, wasm];
  const metrics = execFileSync(process.execPath, options, {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const functions = [...metrics.matchAll(/^func: (.*)\n \[binary-bytes\] *: (\d+)/gm)];
  functions.sort((one, other) => Number(other[2]) - Number(one[2]));
  console.log(`${/\[memory-data\] *: (\d+)/.exec(metrics)?.[1]}\tdata`);
  for (const [, name, bytes] of functions.slice(0, FUNCTIONS_SHOWN))
    console.log(`${bytes}\t${name}`);
}

await main(() => (process.argv[2] ? printFunctions(process.argv[2]) : printDownloads()));
