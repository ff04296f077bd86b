// Finds or installs what the build and the tests need. This runs before any npm package exists.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cached, exclusively } from "./cache.js";
import { Failure, findOnPath, outputOf, root, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** conda-forge has no wasm target for the crate's minimum Rust version. */
const CONDA_RUST = "1.96.0";

/** @param {string} path relative to the checkout */
const read = (path) => readFileSync(join(root, path), "utf8");

/** Installs the npm packages, unless those installed are the lock file's. */
export function ensurePackages() {
  const locked = JSON.parse(read("package-lock.json")).packages;
  const current = Object.keys(locked[""].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const { version } = locked[`node_modules/${name}`];
    return existsSync(join(root, manifest)) && JSON.parse(read(manifest)).version === version;
  });
  if (current) return;
  say("installing npm packages");
  // Without scripts, so that `prepare` cannot call this again. The last two options overrule
  // those that an outer `npm pack --dry-run` or `npm install --global` hands down.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"]);
}

/**
 * An environment in which `cargo` can build for wasm.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function ensureWasmToolchain() {
  const targetFolder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (targetFolder && existsSync(targetFolder)) return process.env;

  if (findOnPath("micromamba")) {
    const prefix = await cached(`rust-${CONDA_RUST}`, (folder) => {
      say(`installing Rust ${CONDA_RUST} with its wasm target from conda-forge into ${folder}`);
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
      run("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages]);
    });
    return { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  }

  if (!findOnPath("rustup")) {
    throw new Failure(
      `Rust's ${WASM_TARGET} target is missing: install rustup (https://rustup.rs)`,
    );
  }
  say(`adding Rust's ${WASM_TARGET} target`);
  run("rustup", ["target", "add", WASM_TARGET]);
  return process.env;
}

/** The path of the built tools/bindgen. */
export async function ensureBindgen() {
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(read("Cargo.lock"))?.[1];
  const source = createHash("sha256").update(read("tools/bindgen/src/main.rs")).digest("hex");
  const name = "tickscope-bindgen";
  const folder = await cached(`bindgen-${version}-${source.slice(0, 8)}`, async (folder) => {
    say(`building the wasm-bindgen ${version} helper into ${folder}`);
    const target = join(root, "target/bindgen");
    const env = await ensureWasmToolchain();
    run("cargo", ["build", "--locked", "--package", name, "--target-dir", target], { env });
    mkdirSync(folder);
    copyFileSync(join(target, "debug", name), join(folder, name));
  });
  return join(folder, name);
}

/**
 * Installs Debian packages. Their own services are not this function's concern.
 * @param {string[]} packages
 */
export async function installDebianPackages(packages) {
  const names = packages.join(", ");
  if (!findOnPath("apt-get")) throw new Failure(`install ${names}, then try again`);
  say(`installing ${names} with apt-get`);
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  const apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600"];
  await exclusively("apt", () => {
    run(asRoot, [...apt, "update"]);
    run(asRoot, [...apt, "install", "-y", "--no-install-recommends", ...packages]);
  });
}

/** The path of a Chromium: the one that `CHROMIUM` names, one on PATH, or else Debian's. */
export async function ensureChromium() {
  const find = () =>
    process.env.CHROMIUM ?? findOnPath("chromium", "chromium-browser", "google-chrome");
  if (!find()) await installDebianPackages(["chromium"]);
  const path = find();
  if (!path) throw new Failure("Chromium is not on PATH: set CHROMIUM to its full path");
  return path;
}
