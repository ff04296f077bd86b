// npm test -- [STAGE...] [--quick] [--skip-rust] [--wasm-from CHECKOUT]

import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { BUILDS, cargoSelection } from "./lib/builds.js";
import {
  ensureChromium,
  ensureGolly,
  ensurePackages,
  ensureWasmToolchain,
  WASM_TARGET,
} from "./lib/setup.js";
import { Failure, main, root, run, runBeside, runPackage, say } from "./lib/shell.js";
import { ALL_TARGETS, BUILD_OPTIONS, build } from "./lib/targets.js";
import { buildWasm, buildWasms } from "./lib/wasm.js";

/** Other people's game files, which lie beside the checkout where they are present at all. */
const SAMPLE_FILES = "../shared/files";
const DENY_WARNINGS = ["--", "--deny", "warnings"];

const SHOW_RESULTS = /** @type {const} */ ({ stdio: "inherit" });

/** @type {Record<string, (options: import("./lib/wasm.js").WasmOptions) => Promise<void>>} */
const STAGES = {
  async rustfmt() {
    run("cargo", ["fmt", "--all", "--check"]);
  },
  async biome() {
    runPackage("biome", ["ci", "--error-on-warnings"]);
  },
  async clippy() {
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...DENY_WARNINGS]);
    const env = await ensureWasmToolchain();
    const forWasm = ["--locked", "--target", WASM_TARGET, "--target-dir", "target/web"];
    // So each game is also checked alone.
    for (const name of Object.keys(BUILDS)) {
      run("cargo", ["clippy", ...forWasm, ...cargoSelection(name), ...DENY_WARNINGS], { env });
    }
  },
  async rust() {
    await ensureGolly();
    const hasSamples = existsSync(join(root, SAMPLE_FILES));
    if (!hasSamples) say(`${SAMPLE_FILES} is absent, so its tests are skipped`);
    const ignored = hasSamples ? ["--", "--include-ignored"] : [];
    await runBeside("cargo", ["test", "--locked", ...ignored], SHOW_RESULTS);
  },
  async types(options) {
    await buildWasm("full", options);
    runPackage("tsc", []);
  },
  async web(options) {
    await ensureChromium();
    await build(ALL_TARGETS, options);
    run("cargo", ["build", "--locked", "--bin", "tickscope"]);
    const files = ["tests/node", "tests/browser"].flatMap((folder) =>
      readdirSync(join(root, folder))
        .filter((name) => name.endsWith(".test.js"))
        .map((name) => join(folder, name)),
    );
    const concurrency = `--test-concurrency=${availableParallelism()}`;
    run(process.execPath, ["--test", "--test-reporter=spec", concurrency, ...files], SHOW_RESULTS);
  },
};

await main(async () => {
  const { values, positionals } = parseArgs({ options: BUILD_OPTIONS, allowPositionals: true });
  const known = Object.keys(STAGES);
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`no stage is named "${unknown}"; there are ${known.join(", ")}`);
  await ensurePackages();
  for (const [name, runStage] of Object.entries(STAGES)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    say(`testing: ${name}`);
    // Link-time optimisation keeps one core busy, so the wasm is built beside Rust's tests.
    const buildsBeside = name === "rust" && positionals.length === 0;
    await Promise.all([runStage(values), buildsBeside && buildWasms(Object.keys(BUILDS), values)]);
  }
  say("all passed");
});
