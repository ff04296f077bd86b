// npm run bench -- [NAME...]
// Each workload natively, under callgrind, and as wasm in Chromium, as a Markdown table.
// Life runs in Golly too.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ensureChromium, installDebianPackages } from "../scripts/lib/setup.js";
import { Failure, findOnPath, main, root, say } from "../scripts/lib/shell.js";
import { build } from "../scripts/lib/targets.js";
import { countInstructions, need } from "./callgrind.js";
import { compareWithGolly } from "./golly.js";

const WORKLOADS = join(root, "benches/workloads");
/** Native and wasm take turns on one core, so that a busy spell of the machine slows both. */
const TURNS = 21;
const RUNS_A_TURN = 3;
const WARM_UP_MS = 1000;
const LIFE = "sandbox-life-256";

/** @typedef {{ ticks: number, hash: string, seconds: number[] }} Timing */

await main(async () => {
  const wanted = process.argv.slice(2);
  const names = readdirSync(WORKLOADS)
    .map((file) => basename(file, ".scene"))
    .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
  if (!findOnPath("valgrind")) await installDebianPackages(["valgrind"]);
  await build(["module"], {});
  const program = buildNative();
  need("taskset", ["--all-tasks", "--cpu-list", "--pid", "0", String(process.pid)]);

  // Their packages may only now be installed.
  const { serve } = await import("../scripts/lib/serve.js");
  const { chromium } = await import("playwright-core");
  const server = await serve(join(root, "pkg"), { intercept: serveIsolatedPage });
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    console.log(
      "| Workload | Instructions a tick | Native µs a tick | Wasm µs a tick | Wasm ÷ native |",
    );
    console.log("| --- | ---: | ---: | ---: | ---: |");
    for (const name of names) await printRow(program, page, name);
  } finally {
    await browser.close();
    server.close();
  }
  if (names.includes(LIFE)) await compareWithGolly(join(WORKLOADS, `${LIFE}.scene`));
});

/**
 * @param {string} program
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function printRow(program, page, name) {
  const path = join(WORKLOADS, `${name}.scene`);
  const text = readFileSync(path, "utf8");
  const turns = [];
  let ticks = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    /** @type {Timing} */
    const native = JSON.parse(need(program, [path, String(RUNS_A_TURN)]));
    ticks = native.ticks;
    const job = { text, ticks, runs: RUNS_A_TURN, warmUp: turn === 0 ? WARM_UP_MS : 0 };
    const wasm = await page.evaluate(timeInPage, job);
    if (wasm.hash !== native.hash) throw new Failure(`${name}: wasm and native differ`);
    turns.push({ native: microsecondsPerTick(native), wasm: microsecondsPerTick(wasm) });
  }
  const nativeTime = median(turns.map(({ native }) => native));
  const wasmTime = median(turns.map(({ wasm }) => wasm));
  const ratio = median(turns.map(({ native, wasm }) => wasm / native));
  const command = ["--toggle-collect=*measured_ticks*", program, path, "1"];
  const instructions = Math.round(countInstructions(name, command) / ticks);
  const figures = [nativeTime, wasmTime, ratio].map((n) => n.toFixed(2));
  console.log(`| ${name} | ${instructions.toLocaleString("en")} | ${figures.join(" | ")} |`);
}

/** @param {number[]} figures */
function median(figures) {
  return figures.toSorted((one, other) => one - other)[figures.length >> 1] ?? Number.NaN;
}

function buildNative() {
  say("compiling the native benchmark");
  const messages = need("cargo", [
    "bench",
    "--bench",
    "ticks",
    "--no-run",
    "--message-format=json",
  ]);
  const artifacts = messages.split("\n").map((line) => JSON.parse(line));
  return String(artifacts.find(({ target }) => target?.name === "ticks").executable);
}

/**
 * Runs in the browser. It calls the public `tick()`, so each tick pays for a call into the wasm.
 * @param {{ text: string, ticks: number, runs: number, warmUp: number }} job
 * @returns {Promise<Timing>}
 */
async function timeInPage({ text, ticks, runs, warmUp }) {
  const { default: init, Simulation } = await import(new URL("tickscope.js", location.href).href);
  await init();
  const warmUpEnd = performance.now() + warmUp;
  const seconds = [];
  let hash = "";
  while (seconds.length < runs) {
    const simulation = new Simulation(text);
    const start = performance.now();
    for (let tick = 0; tick < ticks; tick++) simulation.tick();
    // The browser compiles hot code again, and better, in the background.
    if (start >= warmUpEnd) seconds.push((performance.now() - start) / 1000);
    hash = simulation.observe().hash;
    simulation.free();
  }
  return { ticks, hash, seconds };
}

/**
 * An isolated page gets a clock that is fine enough.
 * @type {import("../scripts/lib/serve.js").Intercept}
 */
function serveIsolatedPage(request, response) {
  if (request.url !== "/") return false;
  response.writeHead(200, {
    "Content-Type": "text/html",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
  response.end("<!doctype html><title>Benchmark</title>");
  return true;
}

/**
 * Of the fastest run, since other work on the machine only ever adds time.
 * @param {Timing} timing
 */
function microsecondsPerTick({ ticks, seconds }) {
  return (Math.min(...seconds) * 1e6) / ticks;
}
