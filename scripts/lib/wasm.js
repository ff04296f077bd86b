// Builds the crate for the browser, into .build/wasm/<variant>/.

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
import { ensureBindgen, ensureWasmToolchain, WASM_TARGET } from "./setup.js";
import { Failure, root, run, runPackage, say } from "./shell.js";

/**
 * @typedef {"full" | "embed"} Variant
 * @typedef {{ quick?: boolean, "skip-rust"?: boolean, "wasm-from"?: string }} WasmOptions
 */

/** Cargo's options for each variant: the embed leaves out importers, clips and the lab. */
export const FEATURES = {
  full: ["--no-default-features", "--features", "full"],
  embed: ["--no-default-features", "--features", "games,session"],
};

/** Cargo's profile and wasm-opt's passes: the site's wasm is built for speed, the embed's for size. */
const OPTIMISATION = {
  full: { profile: "wasm", passes: ["-O2"] },
  // Functions of like names are alike, and compress better side by side.
  embed: { profile: "wasm-embed", passes: ["-Oz", "--converge", "--reorder-functions-by-name"] },
};

/** What rustc's wasm target may emit, and wasm-opt must therefore accept. */
export const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

/** Beside an optimised wasm: the one that went into wasm-opt, with its functions' names. */
export const WITH_NAMES = "with-names.wasm";

/**
 * The folder of a variant's tickscope.js, tickscope.d.ts and tickscope_bg.wasm.
 * @param {Variant} variant
 */
export function wasmFolder(variant, checkout = root) {
  return resolve(checkout, ".build/wasm", variant);
}

/**
 * Brings a variant up to date, and returns its folder.
 * @param {Variant} variant
 * @param {WasmOptions} options
 */
export async function buildWasm(variant, options) {
  const folder = wasmFolder(variant);
  const checkout = options["wasm-from"] ?? (options["skip-rust"] ? root : undefined);
  if (checkout) return reuse(wasmFolder(variant, checkout), folder);

  // Both variants share Cargo's output file, so Cargo alone would rebuild each after the other.
  const profile = options.quick ? "wasm-dev" : OPTIMISATION[variant].profile;
  const stamp = join(folder, "built-from");
  const builtFrom = `${profile} ${hashOfSources()}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === builtFrom) return folder;

  const env = await ensureWasmToolchain();
  const bindgen = await ensureBindgen();
  say(`compiling the ${variant} wasm`);
  const target = join(root, "target/web");
  const library = ["--lib", "--crate-type", "cdylib", ...FEATURES[variant], "--locked"];
  const output = ["--profile", profile, "--target", WASM_TARGET, "--target-dir", target];
  run("cargo", ["rustc", ...library, ...output, ...(options.quick ? [] : hidePaths())], { env });
  rmSync(stamp, { force: true });
  run(bindgen, [join(target, WASM_TARGET, profile, "tickscope.wasm"), folder]);
  if (!options.quick) {
    say(`optimising the ${variant} wasm`);
    const wasm = join(folder, "tickscope_bg.wasm");
    const { passes } = OPTIMISATION[variant];
    copyFileSync(wasm, join(folder, WITH_NAMES));
    runPackage("wasm-opt", [...passes, "--strip-debug", ...WASM_FEATURES, wasm, "-o", wasm]);
  }
  writeFileSync(stamp, builtFrom);
  return folder;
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
  return folder;
}

function hashOfSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const recipe = ["Cargo.toml", "Cargo.lock", "tools/bindgen/src/main.rs", import.meta.filename];
  const hash = createHash("sha256");
  for (const path of [...recipe, ...sources]) hash.update(readFileSync(resolve(root, path)));
  return hash.digest("hex");
}
