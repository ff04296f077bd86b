// Builds the crate for the browser, into .build/wasm/NAME/.

import { createHash } from "node:crypto";
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { BUILDS, COMMAND, cargoSelection, MUTE } from "./builds.js";
import { withNamesInOrder } from "./function-order.js";
import { BINDGEN_SOURCES, ensureBindgen, ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { Failure, root, run, runBeside, say } from "./shell.js";

/** @typedef {{ quick?: boolean, "skip-rust"?: boolean, "wasm-from"?: string }} WasmOptions */

const QUICK_PROFILE = "wasm-dev";

/** So that the helper can tell which of them only panics use. */
const SEPARATE_CONSTANTS = "-Clink-args=--no-merge-data-segments -O0";

/** What rustc's wasm target may emit, and wasm-opt must therefore accept. */
export const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
].map((feature) => `--enable-${feature}`);

export const WASM_OPT = join(root, "node_modules/binaryen/bin/wasm-opt");

/** Without the levels, wasm-opt would write the same code at greater length. */
const SORT_BY_NAME = [
  "--reorder-functions-by-name",
  "--strip-target-features",
  "--optimize-level=2",
  "--shrink-level=2",
  "--generate-stack-ir",
  "--optimize-stack-ir",
];

/** Beside an optimised wasm: the one that went into wasm-opt, with its functions' names. */
export const WITH_NAMES = "with-names.wasm";

/**
 * The folder of a build's tickscope.js, tickscope.d.ts and tickscope_bg.wasm.
 * @param {string} name
 */
export function wasmFolder(name, checkout = root) {
  return resolve(checkout, ".build/wasm", name);
}

/**
 * Brings builds up to date, and returns their folders. In a hurry, the full one stands in for
 * all but the command's.
 * @param {string[]} names
 * @param {WasmOptions} options
 * @returns {Promise<string[]>}
 */
export async function buildWasms(names, options) {
  const checkout = options["wasm-from"] ?? (options["skip-rust"] ? root : undefined);
  const isHurried = checkout || options.quick;
  const built = names.map((name) => (isHurried && name !== COMMAND ? "full" : name));
  const each = [...new Set(built)];
  if (checkout) for (const name of each) reuse(wasmFolder(name, checkout), wasmFolder(name));
  else await update(each, options.quick === true);
  return built.map((name) => wasmFolder(name));
}

/**
 * @param {string} name
 * @param {WasmOptions} options
 */
export async function buildWasm(name, options) {
  const [folder = ""] = await buildWasms([name], options);
  return folder;
}

/**
 * Each build is optimised while the next one compiles.
 * @param {string[]} names
 * @param {boolean} isQuick
 */
async function update(names, isQuick) {
  let finishing = Promise.resolve();
  for (const name of names) {
    const build = BUILDS[name];
    if (!build) throw new Failure(`no wasm is named "${name}"`);
    // The builds share Cargo's output file, so Cargo alone would rebuild each after another.
    const profile = isQuick && name !== COMMAND ? QUICK_PROFILE : build.profile;
    const stamp = join(wasmFolder(name), "built-from");
    const builtFrom = `${profile} ${hashOfSources(name === COMMAND ? ["src", "scenes"] : ["src"])}`;
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === builtFrom) continue;

    rmSync(stamp, { force: true });
    await Promise.all([compile(name, { ...build, profile }), finishing]);
    const optimising = isQuick || !build.passes ? Promise.resolve() : optimise(name, build.passes);
    finishing = optimising.then(() => writeFileSync(stamp, builtFrom));
  }
  await finishing;
}

/**
 * @param {string} name
 * @param {import("./builds.js").Build} build
 */
async function compile(name, build) {
  const { profile } = build;
  const rewrites = profile === QUICK_PROFILE ? [] : (build.rewrites ?? []);
  const target = join(root, "target/web");
  const kind = name === COMMAND ? [] : ["--crate-type", "cdylib"];
  const output = ["--profile", profile, "--target", WASM_TARGET, "--target-dir", target];
  const flags = [...build.flags, ...(rewrites.includes(MUTE) ? [SEPARATE_CONSTANTS] : [])];
  const finish = profile === QUICK_PROFILE ? [] : [...hidePaths(), "--", ...flags];
  const compiling = ensureWasmToolchain().then((env) => {
    say(`compiling the ${name} wasm`);
    const options = [...cargoSelection(name), "--locked", ...kind, ...output, ...finish];
    // What makes later builds quick would slow the first, for which a newcomer waits.
    const isFirst = !existsSync(join(target, WASM_TARGET, profile));
    const own = isFirst ? { ...env, CARGO_INCREMENTAL: "0" } : env;
    return runBeside("cargo", ["rustc", "--quiet", ...options], { env: own });
  });
  const [bindgen] = await Promise.all([ensureBindgen(), compiling]);
  const wasm = join(target, WASM_TARGET, profile, "tickscope.wasm");
  run(bindgen, [wasm, wasmFolder(name), ...rewrites]);
}

/**
 * @param {string} name
 * @param {string[]} passes
 */
async function optimise(name, passes) {
  const wasm = join(wasmFolder(name), "tickscope_bg.wasm");
  copyFileSync(wasm, join(wasmFolder(name), WITH_NAMES));
  /** @param {string[]} own */
  const rewrite = (own) =>
    runBeside(process.execPath, [
      WASM_OPT,
      ...own,
      "--strip-debug",
      ...WASM_FEATURES,
      wasm,
      "-o",
      wasm,
    ]);
  // Calls to the most used functions are then the shortest, and count least towards a likeness.
  await rewrite([...passes, "--reorder-functions"]);
  writeFileSync(wasm, withNamesInOrder(readFileSync(wasm)));
  await rewrite(SORT_BY_NAME);
}

/** Panic messages name source files, and would publish the builder's home folder. */
function hidePaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const flags = [`--remap-path-prefix=${sources}=`];
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * @param {string} source
 * @param {string} folder
 */
function reuse(source, folder) {
  if (!existsSync(join(source, "built-from"))) throw new Failure(`no wasm is built in ${source}`);
  if (source !== folder) cpSync(source, folder, { recursive: true });
}

/** @param {string[]} folders */
function hashOfSources(folders) {
  const sources = folders
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const scripts = ["scripts/lib/builds.js", "scripts/lib/function-order.js", import.meta.filename];
  const recipe = ["Cargo.toml", "Cargo.lock", ...BINDGEN_SOURCES, ...scripts];
  const hash = createHash("sha256");
  for (const path of [...recipe, ...sources]) hash.update(readFileSync(resolve(root, path)));
  return hash.digest("hex");
}
